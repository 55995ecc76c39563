#!/usr/bin/env bash
# Makes names.tsv and go-process.gmt from Debian's builds of org.Hs.eg.db and GO.db, without installing them or R.
# Usage: gene-names.sh FOLDER
set -euo pipefail
mkdir -p "$1"
folder=$(readlink -f "$1")
antibodies=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../resources/genes/antibodies.tsv
work=$(mktemp --directory)
trap 'rm -rf "$work"' EXIT
cd "$work"

packages=(r-bioc-org.hs.eg.db r-bioc-go.db)
if ! apt-get download "${packages[@]}" >/dev/null 2>&1; then
    # The system's lists of packages may be absent or old, and only root can renew them.
    mkdir -p lists/partial
    own=(-o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work")
    apt-get "${own[@]}" update >&2 || true
    apt-get "${own[@]}" download "${packages[@]}" >&2
fi
for package in ./*.deb; do
    dpkg-deb --fsys-tarfile "$package" | tar --extract --wildcards --transform='s|.*/||' '*.sqlite'
done
grep --invert-match '^#' "$antibodies" >antibodies.tsv

# A row of names.tsv has a key, the kind of name (S, I, B or A), and the symbol with its ids, or the symbols meant.
# One of kind P has the places of the symbol that follows its @.
sqlite3 -batch -bail org.Hs.eg.sqlite <<'SQL'
.mode tabs
attach 'GO.sqlite' as ontology;
create temp table antibody (name, symbol);
.import --schema temp antibodies.tsv antibody
-- NCBI leaves MT- out of the symbols of mitochondrial genes.
create temp table gene as
    select _id, gene_id, (select group_concat(ensembl_id, ' ') from ensembl e where e._id = g._id) as ensembl,
        iif(_id in (select _id from chromosomes where chromosome = 'MT'),
            'MT-' || replace(replace(replace(symbol, 'COX', 'CO'), 'CYTB', 'CYB'), 'TRN', 'T'), symbol) as symbol
    from genes g join gene_info using (_id) join genetype using (_id)
    where ensembl is not null or (gene_type != 'biological-region' and symbol not like 'LOC%');
create index temp.gene_by_id on gene (_id);
create temp table name as
    select '@' || symbol as name, 5 as rank, 'chr' || seqname || ':' || min(abs(start_location)) || '-' || max(abs(end_location)) as meaning
        from chromosome_locations join gene using (_id) where seqname not like '%\_%' escape '\' group by symbol, seqname
    union select symbol, 1, trim(symbol || ' ' || gene_id || ' ' || coalesce(ensembl, '')) from gene
    union select gene_id, 2, symbol from gene
    union select ensembl_id, 2, symbol from ensembl join gene using (_id)
    union select name, 3, symbol from antibody
    union select alias_symbol, 4, symbol from alias join gene using (_id)
        where ensembl is not null and length(alias_symbol) > 2 and alias_symbol not glob '*[^!-~]*';
.once names.tsv
select key, substr('SIBAP', rank, 1), iif(rank = 1, max(meaning), group_concat(meaning, ' '))
    from (select distinct key, rank, meaning, min(rank) over (partition by key) as best
          from (select upper(replace(replace(name, '.', '-'), '_', '-')) as key, rank, meaning from name))
    where rank = best group by key order by key;
.once go-process.gmt
select term || ' (' || go_id || ')', 'na', group_concat(symbol, char(9))
    from (select distinct go_id, symbol from go_bp_all join gene using (_id) order by go_id, symbol)
    join ontology.go_term using (go_id) group by go_id having count(*) between 15 and 500;
SQL
mv names.tsv go-process.gmt "$folder"
