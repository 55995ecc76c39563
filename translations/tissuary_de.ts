<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>ColourPanel</name>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>Hubs</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Zweige</translation>
    </message>
    <message>
        <source>Niches</source>
        <translation>Nischen</translation>
    </message>
</context>
<context>
    <name>Tissuary</name>
    <message>
        <source>%1 Give a table, a GMT file, or one of these sets, which are compiled from general knowledge: %2.</source>
        <translation>%1 Geben Sie eine Tabelle, eine GMT-Datei oder eines dieser aus Allgemeinwissen erstellten Sets an: %2.</translation>
    </message>
    <message>
        <source>Turns this off: %1</source>
        <translation>Schaltet dies aus: %1</translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation>%1 Standard: %2.</translation>
    </message>
    <message>
        <source>Required. %1</source>
        <translation>Erforderlich. %1</translation>
    </message>
    <message>
        <source>%1 See &quot;%2 --help&quot;.</source>
        <translation>%1 Siehe „%2 --help“.</translation>
    </message>
    <message>
        <source>--%1 is given more than once. Keep one.</source>
        <translation>--%1 ist mehrfach angegeben. Geben Sie es nur einmal an.</translation>
    </message>
    <message>
        <source>--%1 needs a value. See &quot;%2 --help&quot;.</source>
        <translation>--%1 braucht einen Wert. Siehe „%2 --help“.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Aufruf:</translation>
    </message>
    <message>
        <source>Opens the window, on these files, folders or a project.</source>
        <translation>Öffnet das Fenster mit diesen Dateien, Ordnern oder einem Projekt.</translation>
    </message>
    <message>
        <source>Opens the window on simulated studies.</source>
        <translation>Öffnet das Fenster mit simulierten Studien.</translation>
    </message>
    <message>
        <source>Describes a command. Commands need no display.</source>
        <translation>Beschreibt einen Befehl. Befehle brauchen kein Display.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Gibt die Version aus.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>Options for any input:</source>
        <translation>Optionen für jede Eingabe:</translation>
    </message>
    <message>
        <source>Usage: tissuary %1 %2 [options]

%3

Options:
%4</source>
        <translation>Aufruf: tissuary %1 %2 [Optionen]

%3

Optionen:
%4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command, nor something to open. The commands are: %2. See &quot;tissuary --help&quot;.</source>
        <translation>„%1“ ist kein Befehl und lässt sich nicht öffnen. Die Befehle sind: %2. Siehe „tissuary --help“.</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Unterbrochen.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or use a larger computer.</source>
        <translation>Der Arbeitsspeicher reicht nicht. Schließen Sie andere Programme oder nutzen Sie einen größeren Computer.</translation>
    </message>
    <message>
        <source>The folder to write into. It is created if need be.</source>
        <translation>Der Ausgabeordner. Er wird bei Bedarf angelegt.</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>Derselbe Seed liefert dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>How many threads to use; 0 means one for each core.</source>
        <translation>Anzahl der Threads; 0 bedeutet einen je Kern.</translation>
    </message>
    <message>
        <source>No output folder is named. Add --out FOLDER.</source>
        <translation>Kein Ausgabeordner angegeben. Ergänzen Sie --out FOLDER.</translation>
    </message>
    <message>
        <source>No input is named. Add a file or folder, or --samples SHEET.</source>
        <translation>Keine Eingabe angegeben. Ergänzen Sie eine Datei, einen Ordner oder --samples SHEET.</translation>
    </message>
    <message>
        <source>This is a project. Open it in the window, or name its inputs here.</source>
        <translation>Dies ist ein Projekt. Öffnen Sie es im Fenster oder geben Sie hier seine Eingaben an.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Spots or cells</source>
        <translation>Spots oder Zellen</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>With a position</source>
        <translation>Mit Position</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>counts</source>
        <translation>Counts</translation>
    </message>
    <message>
        <source>scaled</source>
        <translation>skaliert</translation>
    </message>
    <message>
        <source>Not zero</source>
        <translation>Ungleich null</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Name the AnnData file to write, as in --out sample.h5ad.</source>
        <translation>Geben Sie die zu schreibende AnnData-Datei an, etwa --out sample.h5ad.</translation>
    </message>
    <message>
        <source>Writing the AnnData file</source>
        <translation>AnnData-Datei wird geschrieben</translation>
    </message>
    <message>
        <source>Written to %1</source>
        <translation>Geschrieben nach %1</translation>
    </message>
    <message>
        <source>Name what to simulate. The kinds are: %1.</source>
        <translation>Geben Sie an, was simuliert werden soll. Möglich sind: %1.</translation>
    </message>
    <message>
        <source>Name exactly one %1. %2</source>
        <translation>Geben Sie %1 genau einmal an. %2</translation>
    </message>
    <message>
        <source>Add --%1 %2. %3</source>
        <translation>Ergänzen Sie --%1 %2. %3</translation>
    </message>
    <message>
        <source>That result would be replaced. Choose another output folder.</source>
        <translation>Dieses Ergebnis würde ersetzt. Wählen Sie einen anderen Ausgabeordner.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Stored in %1</source>
        <translation>Gespeichert in %1</translation>
    </message>
    <message>
        <source>Also stores the data and the result in this project, which is created if need be.</source>
        <translation>Speichert Daten und Ergebnis auch in diesem Projekt, das bei Bedarf angelegt wird.</translation>
    </message>
    <message>
        <source>The output folder of deconvolve, for the same input.</source>
        <translation>Der Ausgabeordner von deconvolve für dieselbe Eingabe.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 (%2). %3</source>
        <translation>%1 (%2). %3</translation>
    </message>
    <message>
        <source>Prints the facts as JSON.</source>
        <translation>Gibt die Angaben als JSON aus.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>How many spots or cells to make.</source>
        <translation>Wie viele Spots oder Zellen erzeugt werden.</translation>
    </message>
    <message>
        <source>Says what an input holds, and how it was read.</source>
        <translation>Zeigt, was eine Eingabe enthält und wie sie gelesen wurde.</translation>
    </message>
    <message>
        <source>Writes the values, annotations, positions and image as one AnnData file.</source>
        <translation>Schreibt Werte, Annotationen, Positionen und Bild in eine AnnData-Datei.</translation>
    </message>
    <message>
        <source>Writes a simulated study in its usual formats, with the truth.</source>
        <translation>Schreibt eine simulierte Studie in ihren üblichen Formaten, samt den wahren Werten.</translation>
    </message>
    <message>
        <source>In place of the inputs, a table with a row for each: sample, path, any of these options, and any other columns as annotations.</source>
        <translation>Statt der Eingaben eine Tabelle mit je einer Zeile: sample, path, beliebige dieser Optionen und weitere Spalten als Annotationen.</translation>
    </message>
    <message>
        <source>A table of labels or numbers, joined on its ids or samples. May be repeated.</source>
        <translation>Eine Tabelle mit Labels oder Zahlen, verknüpft über IDs oder Proben. Wiederholbar.</translation>
    </message>
    <message>
        <source>Keeps only the spots or cells with this annotation. May be repeated: values of one column are alternatives.</source>
        <translation>Behält nur Spots oder Zellen mit dieser Annotation. Wiederholbar: Werte einer Spalte gelten als Alternativen.</translation>
    </message>
    <message>
        <source>Which matrix of an AnnData or loom file. Left out, the raw counts are looked for.</source>
        <translation>Welche Matrix einer AnnData- oder loom-Datei. Ohne Angabe werden die Roh-Counts gesucht.</translation>
    </message>
    <message>
        <source>Which genome, if 10x Genomics&apos; output has several.</source>
        <translation>Welches Genom, falls die Ausgabe von 10x Genomics mehrere hat.</translation>
    </message>
    <message>
        <source>Which bins of Visium HD. Left out, they are those of 8 microns.</source>
        <translation>Welche Bins von Visium HD. Ohne Angabe die mit 8 Mikrometern.</translation>
    </message>
    <message>
        <source>Where a count table has its genes. Left out, it is judged by the names.</source>
        <translation>Wo in einer Count-Tabelle die Gene stehen. Ohne Angabe entscheiden die Namen.</translation>
    </message>
    <message>
        <source>A table of the spots&apos; positions: the id first, then columns such as x and y.</source>
        <translation>Eine Tabelle der Spot-Positionen: zuerst die ID, dann Spalten wie x und y.</translation>
    </message>
    <message>
        <source>The picture of the tissue: PNG, JPEG or TIFF.</source>
        <translation>Das Bild des Gewebes: PNG, JPEG oder TIFF.</translation>
    </message>
    <message>
        <source>Image pixels for each unit of the positions, if that is not 1.</source>
        <translation>Bildpixel je Positionseinheit, falls nicht 1.</translation>
    </message>
    <message>
        <source>Microns for each unit of the positions, for the scale bar.</source>
        <translation>Mikrometer je Positionseinheit, für den Maßstabsbalken.</translation>
    </message>
    <message>
        <source>--positions and --image belong to one table of counts. Name exactly one, or make them columns of a sample sheet.</source>
        <translation>--positions und --image gehören zu einer Count-Tabelle. Geben Sie genau eine an oder nutzen Sie Spalten einer Probenliste.</translation>
    </message>
    <message>
        <source>--samples takes the place of the inputs. Leave out &quot;%1&quot;, or add it to the sheet.</source>
        <translation>--samples ersetzt die Eingaben. Lassen Sie „%1“ weg oder tragen Sie es in die Liste ein.</translation>
    </message>
    <message>
        <source>%1%  %2</source>
        <translation>%1%  %2</translation>
    </message>
    <message>
        <source>%1%  %2, about %3 s left</source>
        <translation>%1%  %2, noch etwa %3 s</translation>
    </message>
    <message>
        <source>The standard output cannot be written.</source>
        <translation>In die Standardausgabe kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>Simulated tumour, H&amp;E</source>
        <translation>Simulierter Tumor, HE</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>Hubs</translation>
    </message>
    <message>
        <source>A lymphoid follicle</source>
        <translation>Ein Lymphfollikel</translation>
    </message>
    <message>
        <source>Two lineages</source>
        <translation>Zwei Abstammungslinien</translation>
    </message>
    <message>
        <source>Responders to a therapy</source>
        <translation>Responder einer Therapie</translation>
    </message>
    <message>
        <source>It holds no figure. Add --view tissue or --view embedding.</source>
        <translation>Es enthält keine Abbildung. Ergänzen Sie --view tissue oder --view embedding.</translation>
    </message>
    <message>
        <source>Add --name with one of its figures (%1), or --view.</source>
        <translation>Ergänzen Sie --name mit einer seiner Abbildungen (%1) oder --view.</translation>
    </message>
    <message>
        <source>None of its data sets has anything for that view. Run the analysis that it shows with --project, or choose another --view.</source>
        <translation>Keiner seiner Datensätze hat etwas für diese Ansicht. Führen Sie die zugehörige Analyse mit --project aus oder ändern Sie --view.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no gene, state or column of its data. Correct --colour.</source>
        <translation>„%1“ ist weder Gen noch Zustand noch Spalte seiner Daten. Korrigieren Sie --colour.</translation>
    </message>
    <message>
        <source>Name exactly one project, which is a folder that ends in .tissuary.</source>
        <translation>Geben Sie genau ein Projekt an, also einen Ordner mit der Endung .tissuary.</translation>
    </message>
    <message>
        <source>Name the file to write, as in --out figure.pdf.</source>
        <translation>Geben Sie die zu schreibende Datei an, etwa --out figure.pdf.</translation>
    </message>
    <message>
        <source>A saved figure has its own views and colours. Leave out --name, or else --view and --colour.</source>
        <translation>Eine gespeicherte Abbildung hat eigene Ansichten und Farben. Lassen Sie entweder --name oder --view und --colour weg.</translation>
    </message>
    <message>
        <source>No panel of &quot;%1&quot; has anything to show. Open the project, and send views to it.</source>
        <translation>Kein Panel von „%1“ hat etwas zu zeigen. Öffnen Sie das Projekt und senden Sie Ansichten an die Abbildung.</translation>
    </message>
    <message>
        <source>Drawing the panels</source>
        <translation>Panels werden gezeichnet</translation>
    </message>
    <message>
        <source>Draws one view in the place of a saved figure.</source>
        <translation>Zeichnet eine Ansicht statt einer gespeicherten Abbildung.</translation>
    </message>
    <message>
        <source>Writes a project&apos;s figure, or one view, as PDF, SVG, PNG or TIFF.</source>
        <translation>Schreibt eine Abbildung oder Ansicht eines Projekts als PDF, SVG, PNG oder TIFF.</translation>
    </message>
    <message>
        <source>The file to write. Its ending chooses the format.</source>
        <translation>Die zu schreibende Datei. Ihre Endung bestimmt das Format.</translation>
    </message>
    <message>
        <source>Which of the project&apos;s figures.</source>
        <translation>Welche Abbildung des Projekts.</translation>
    </message>
    <message>
        <source>What colours that view: a gene, a state, hub, or any column.</source>
        <translation>Wonach die Ansicht gefärbt wird: ein Gen, ein Zustand, hub oder eine beliebige Spalte.</translation>
    </message>
    <message>
        <source>The width. Panels keep their shape, and text its size.</source>
        <translation>Die Breite. Panels behalten ihre Form, Text seine Größe.</translation>
    </message>
    <message>
        <source>The resolution of images and dense points.</source>
        <translation>Die Auflösung von Bildern und dichten Punkten.</translation>
    </message>
    <message>
        <source>Also writes each panel&apos;s values, and a draft legend.</source>
        <translation>Schreibt auch die Werte jedes Panels und einen Legendenentwurf.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. &quot;tissuary --help&quot; lists the commands that need none.</source>
        <translation>Es gibt kein Display für das Fenster. „tissuary --help“ nennt die Befehle, die keines brauchen.</translation>
    </message>
    <message>
        <source>How should this be read?</source>
        <translation>Wie soll dies gelesen werden?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>These settings can change without fitting again.</source>
        <translation>Diese Einstellungen lassen sich ohne neuen Fit ändern.</translation>
    </message>
    <message>
        <source>adjust settings</source>
        <translation>Einstellungen anpassen</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>&amp;Between genes or groups…</source>
        <translation>&amp;Zwischen Genen oder Gruppen…</translation>
    </message>
    <message>
        <source>add a path</source>
        <translation>Pfad hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove all paths</source>
        <translation>Alle Pfade &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Axes, conditions and coordination…</source>
        <translation>&amp;Achsen, Bedingungen und Koordination…</translation>
    </message>
    <message>
        <source>Select some samples first, on the map or in the table of calls.</source>
        <translation>Wählen Sie zuerst Proben aus, auf der Karte oder in der Tabelle der Zuordnungen.</translation>
    </message>
    <message>
        <source>The &amp;selection as tumours</source>
        <translation>Die &amp;Auswahl als Tumoren</translation>
    </message>
    <message>
        <source>&amp;Groups of the alignment…</source>
        <translation>&amp;Gruppen des Alignments…</translation>
    </message>
    <message>
        <source>A &amp;locus, variant or deletion…</source>
        <translation>&amp;Locus, Variante oder Deletion…</translation>
    </message>
    <message>
        <source>&amp;Resume training</source>
        <translation>&amp;Training fortsetzen</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>&amp;Paths</source>
        <translation>&amp;Pfade</translation>
    </message>
    <message>
        <source>&amp;Ask the model</source>
        <translation>&amp;Modell befragen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>&amp;Find gene</source>
        <translation>Gen &amp;suchen</translation>
    </message>
    <message>
        <source>New &amp;gene list…</source>
        <translation>Neue &amp;Genliste…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Clear the &amp;quality limits</source>
        <translation>&amp;Qualitätsgrenzen aufheben</translation>
    </message>
    <message>
        <source>&amp;Combine the open data sets</source>
        <translation>Offene Datensätze &amp;vereinen</translation>
    </message>
    <message>
        <source>Re&amp;move result</source>
        <translation>&amp;Ergebnis entfernen</translation>
    </message>
    <message>
        <source>Remove &amp;data set</source>
        <translation>&amp;Datensatz entfernen</translation>
    </message>
    <message>
        <source>This view has nothing to show yet. Click another view, and try again.</source>
        <translation>Diese Ansicht zeigt noch nichts. Klicken Sie auf eine andere und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Export view</source>
        <translation>Ansicht exportieren</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Choose where to put the folder of source data</source>
        <translation>Ort für den Ordner mit Quelldaten wählen</translation>
    </message>
    <message>
        <source>%1 source data</source>
        <translation>%1 Quelldaten</translation>
    </message>
    <message>
        <source>add a panel</source>
        <translation>Panel hinzufügen</translation>
    </message>
    <message>
        <source>The presets are in %1. Open that file in a text editor.</source>
        <translation>Die Vorgaben stehen in %1. Öffnen Sie diese Datei in einem Texteditor.</translation>
    </message>
    <message>
        <source>&amp;Export view…</source>
        <translation>Ansicht &amp;exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Send view to the figure</source>
        <translation>Ansicht an Abbildung &amp;senden</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>&amp;Figures…</source>
        <translation>&amp;Abbildungen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+J</source>
        <translation>Ctrl+Shift+J</translation>
    </message>
    <message>
        <source>Edit the &amp;journal presets…</source>
        <translation>&amp;Journal-Vorgaben bearbeiten…</translation>
    </message>
    <message>
        <source>Choose where to put the folder of tables</source>
        <translation>Ort für den Ordner mit Tabellen wählen</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Choose a sample&apos;s folder or a project</source>
        <translation>Probenordner oder Projekt wählen</translation>
    </message>
    <message>
        <source>Choose data, or tables to add to them</source>
        <translation>Daten oder ergänzende Tabellen wählen</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>Dateien ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open &amp;with options…</source>
        <translation>&amp;Mit Optionen öffnen…</translation>
    </message>
    <message>
        <source>Recent &amp;projects</source>
        <translation>Letzte &amp;Projekte</translation>
    </message>
    <message>
        <source>Export the animation</source>
        <translation>Animation exportieren</translation>
    </message>
    <message>
        <source>MP4 film</source>
        <translation>MP4-Film</translation>
    </message>
    <message>
        <source>WebM film</source>
        <translation>WebM-Film</translation>
    </message>
    <message>
        <source>Numbered frames, in a new folder</source>
        <translation>Nummerierte Einzelbilder in neuem Ordner</translation>
    </message>
    <message>
        <source>Export &amp;result as CSV…</source>
        <translation>&amp;Ergebnis als CSV exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export &amp;labels as CSV…</source>
        <translation>&amp;Labels als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export labels</source>
        <translation>Labels exportieren</translation>
    </message>
    <message>
        <source>%1 labels</source>
        <translation>%1 Labels</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Export data and results as .&amp;h5ad…</source>
        <translation>Daten und Ergebnisse als .&amp;h5ad exportieren…</translation>
    </message>
    <message>
        <source>Export for scanpy and squidpy</source>
        <translation>Für scanpy und squidpy exportieren</translation>
    </message>
    <message>
        <source>%1 with results</source>
        <translation>%1 mit Ergebnissen</translation>
    </message>
    <message>
        <source>AnnData</source>
        <translation>AnnData</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save project &amp;as…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>This section has no regions to export. Click the section that has, or draw some.</source>
        <translation>Dieser Schnitt hat keine Regionen zum Exportieren. Klicken Sie auf einen Schnitt mit Regionen oder zeichnen Sie welche.</translation>
    </message>
    <message>
        <source>Export regions</source>
        <translation>Regionen exportieren</translation>
    </message>
    <message>
        <source>%1 regions</source>
        <translation>%1 Regionen</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rechteck</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>&amp;Ellipse</source>
        <translation>&amp;Ellipse</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>&amp;Polygon</source>
        <translation>&amp;Polygon</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Free&amp;hand</source>
        <translation>Frei&amp;hand</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>P&amp;insel</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Ru&amp;ler</source>
        <translation>&amp;Lineal</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>&amp;Class, name and note…</source>
        <translation>&amp;Klasse, Name und Notiz…</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Loc&amp;k or unlock</source>
        <translation>&amp;Sperren oder entsperren</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>Lös&amp;chen</translation>
    </message>
    <message>
        <source>&amp;Show regions</source>
        <translation>Regionen &amp;zeigen</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>&amp;Fill regions</source>
        <translation>Regionen &amp;füllen</translation>
    </message>
    <message>
        <source>Shift+F</source>
        <translation>Shift+F</translation>
    </message>
    <message>
        <source>Show &amp;names</source>
        <translation>&amp;Namen zeigen</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Cross regions &amp;with hubs</source>
        <translation>Regionen mit Hu&amp;bs kreuzen</translation>
    </message>
    <message>
        <source>&amp;Import QuPath GeoJSON or Loupe CSV…</source>
        <translation>QuPath-&amp;GeoJSON oder Loupe-CSV importieren…</translation>
    </message>
    <message>
        <source>Import regions or labels</source>
        <translation>Regionen oder Labels importieren</translation>
    </message>
    <message>
        <source>Export for &amp;QuPath…</source>
        <translation>Für &amp;QuPath exportieren…</translation>
    </message>
    <message>
        <source>GeoJSON</source>
        <translation>GeoJSON</translation>
    </message>
    <message>
        <source>Export for Lo&amp;upe…</source>
        <translation>Für Lo&amp;upe exportieren…</translation>
    </message>
    <message>
        <source>Barcodes and labels</source>
        <translation>Barcodes und Labels</translation>
    </message>
    <message>
        <source>No scan is attached to this section.</source>
        <translation>An diesen Schnitt ist kein Scan angehängt.</translation>
    </message>
    <message>
        <source>A&amp;ttach a scan…</source>
        <translation>Scan &amp;anhängen…</translation>
    </message>
    <message>
        <source>Choose the scan of this section</source>
        <translation>Scan dieses Schnitts wählen</translation>
    </message>
    <message>
        <source>Find &amp;missing scans…</source>
        <translation>Fehle&amp;nde Scans suchen…</translation>
    </message>
    <message>
        <source>Find a scan that has moved</source>
        <translation>Verschobenen Scan suchen</translation>
    </message>
    <message>
        <source>Sca&amp;n</source>
        <translation>Sc&amp;an</translation>
    </message>
    <message>
        <source>&amp;Align by landmarks</source>
        <translation>An Landmarken &amp;ausrichten</translation>
    </message>
    <message>
        <source>Drag a feature of the picture to where it belongs among the spots. Two or three far apart do best.</source>
        <translation>Ziehen Sie eine Bildstruktur an ihren Platz zwischen den Spots. Am besten sind zwei oder drei weit entfernte.</translation>
    </message>
    <message>
        <source>&amp;Remove the landmarks</source>
        <translation>Landmarken &amp;entfernen</translation>
    </message>
    <message>
        <source>remove the landmarks</source>
        <translation>Landmarken entfernen</translation>
    </message>
    <message>
        <source>Show the slide&apos;s &amp;label…</source>
        <translation>&amp;Objektträger-Etikett zeigen…</translation>
    </message>
    <message>
        <source>&amp;Detach the scan</source>
        <translation>Scan &amp;lösen</translation>
    </message>
    <message>
        <source>detach the scan</source>
        <translation>Scan lösen</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>&amp;Lasso</source>
        <translation>&amp;Lasso</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>&amp;Drawing tools select</source>
        <translation>&amp;Zeichenwerkzeuge wählen aus</translation>
    </message>
    <message>
        <source>Shift+S</source>
        <translation>Shift+S</translation>
    </message>
    <message>
        <source>Select &amp;nothing</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>&amp;Save selection</source>
        <translation>Auswahl &amp;speichern</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Invert selection</source>
        <translation>Auswahl &amp;umkehren</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>A little to the &amp;right</source>
        <translation>Etwas nach &amp;rechts</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>A little to the &amp;left</source>
        <translation>Etwas nach &amp;links</translation>
    </message>
    <message>
        <source>[</source>
        <translation>[</translation>
    </message>
    <message>
        <source>A &amp;quarter turn</source>
        <translation>&amp;Vierteldrehung</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Upright again</source>
        <translation>Wieder &amp;aufrecht</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>This data set has one section. Drop two samples on the window together, or open the other and choose Edit &gt; Combine the open data sets.</source>
        <translation>Dieser Datensatz hat einen Schnitt. Ziehen Sie zwei Proben zugleich ins Fenster oder öffnen Sie die andere und wählen Sie Bearbeiten &gt; Offene Datensätze vereinen.</translation>
    </message>
    <message>
        <source>Fit to &amp;window</source>
        <translation>Ins Fenster &amp;einpassen</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>T&amp;urn the tissue</source>
        <translation>&amp;Gewebe drehen</translation>
    </message>
    <message>
        <source>Show the ov&amp;erview</source>
        <translation>Ü&amp;bersicht zeigen</translation>
    </message>
    <message>
        <source>Two sections side &amp;by side</source>
        <translation>Zwei Schnitte &amp;nebeneinander</translation>
    </message>
    <message>
        <source>Sections &amp;move together</source>
        <translation>Schnitte ge&amp;meinsam bewegen</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Shift+D</source>
        <translation>Shift+D</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Mark &amp;anchors and archetypes</source>
        <translation>An&amp;ker und Archetypen markieren</translation>
    </message>
    <message>
        <source>&amp;Colours and points…</source>
        <translation>Farben und &amp;Punkte…</translation>
    </message>
    <message>
        <source>Shift+C</source>
        <translation>Shift+C</translation>
    </message>
    <message>
        <source>Show &amp;view</source>
        <translation>&amp;Ansicht zeigen</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>Recovered work that was never saved</source>
        <translation>Wiederhergestellte, nie gespeicherte Arbeit</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Add a table of annotations that has it.</source>
        <translation>Fügen Sie eine Annotationstabelle hinzu, die sie enthält.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot;. %2</source>
        <translation>Es gibt keine Spalte „%1“. %2</translation>
    </message>
    <message>
        <source>It is empty, so choose another.</source>
        <translation>Sie ist leer; wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>No spot or cell has &quot;%1&quot; in the column &quot;%2&quot;. %3</source>
        <translation>Kein Spot und keine Zelle hat „%1“ in der Spalte „%2“. %3</translation>
    </message>
    <message>
        <source>It shares no gene with the inputs before it: it has names such as &quot;%1&quot;, and they such as &quot;%2&quot;. Give inputs that name their genes in the same way.</source>
        <translation>Kein Gen stimmt mit den vorigen Eingaben überein: Hier stehen Namen wie „%1“, dort wie „%2“. Verwenden Sie Eingaben, die Gene gleich benennen.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The inputs&apos; own embeddings were left out, since each has axes of its own.</source>
        <translation>Die Einbettungen der Eingaben wurden ausgelassen, da jede eigene Achsen hat.</translation>
    </message>
    <message>
        <source>Genes of %1 that match those of %2 only if letter case is ignored: %3, such as %4 and %5. If these are different species, such as mouse and human, a shared name does not make genes orthologues: rename them by a table of orthologues, or open the samples apart.</source>
        <translation>Gene von %1, die nur ohne Beachtung der Großschreibung zu denen von %2 passen: %3, etwa %4 und %5. Bei verschiedenen Spezies wie Maus und Mensch macht ein gleicher Name Gene nicht zu Orthologen: Benennen Sie sie nach einer Orthologentabelle um oder öffnen Sie die Proben getrennt.</translation>
    </message>
    <message>
        <source>The inputs&apos; own column &quot;sample&quot; is now called &quot;%1&quot;.</source>
        <translation>Die Spalte „sample“ der Eingaben heißt jetzt „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a condition. Write it as COLUMN=VALUE.</source>
        <translation>„%1“ ist keine Bedingung. Schreiben Sie COLUMN=VALUE.</translation>
    </message>
    <message>
        <source>No spot or cell meets all of these: %1. Leave one out.</source>
        <translation>Kein Spot und keine Zelle erfüllt alle Bedingungen: %1. Lassen Sie eine weg.</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>The dates in &quot;%1&quot;, such as %2, can be read with the day or the month first.</source>
        <translation>Die Datumsangaben in „%1“, etwa %2, lassen sich mit dem Tag oder dem Monat zuerst lesen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, in the column &quot;%2&quot;, is not a time like the others. Write all as numbers, as texts such as day 7, or as dates.</source>
        <translation>„%1“ in der Spalte „%2“ ist keine Zeitangabe wie die anderen. Schreiben Sie alle als Zahl, als Text wie day 7 oder als Datum.</translation>
    </message>
    <message>
        <source>The times in &quot;%1&quot; are written in several ways, and not all give a unit such as days or hours. Write them in one way.</source>
        <translation>Die Zeiten in „%1“ sind verschieden geschrieben, und nicht alle nennen eine Einheit wie days oder hours. Schreiben Sie sie einheitlich.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds no times. Fill it in, or choose another.</source>
        <translation>Die Spalte „%1“ enthält keine Zeiten. Füllen Sie sie aus oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>This is not a table. Give a CSV, TSV or .xlsx file.</source>
        <translation>Dies ist keine Tabelle. Geben Sie eine CSV-, TSV- oder .xlsx-Datei an.</translation>
    </message>
    <message>
        <source>Spots or cells matched: %1 of %2.</source>
        <translation>Zugeordnete Spots oder Zellen: %1 von %2.</translation>
    </message>
    <message>
        <source>With no row: %1, such as &quot;%2&quot;.</source>
        <translation>Ohne Zeile: %1, etwa „%2“.</translation>
    </message>
    <message>
        <source>Rows that match nothing: %1, such as &quot;%2&quot;.</source>
        <translation>Zeilen ohne Entsprechung: %1, etwa „%2“.</translation>
    </message>
    <message>
        <source>Reading the annotations</source>
        <translation>Annotationen werden gelesen</translation>
    </message>
    <message>
        <source>Joining the annotations</source>
        <translation>Annotationen werden verknüpft</translation>
    </message>
    <message>
        <source>There already was a column &quot;%1&quot;, so the new one is &quot;%2&quot;.</source>
        <translation>Eine Spalte „%1“ gab es schon, daher heißt die neue „%2“.</translation>
    </message>
    <message>
        <source>The table has only ids. Add a named column for each annotation.</source>
        <translation>Die Tabelle enthält nur IDs. Ergänzen Sie je Annotation eine benannte Spalte.</translation>
    </message>
    <message>
        <source>Its columns were there already.</source>
        <translation>Ihre Spalten waren schon vorhanden.</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>Hinzugefügt: %1.</translation>
    </message>
    <message>
        <source>Reading the gene names</source>
        <translation>Gennamen werden gelesen</translation>
    </message>
    <message>
        <source>Genes that are now also found by other names: %1 of %2.</source>
        <translation>Gene, die nun auch unter anderen Namen gefunden werden: %1 von %2.</translation>
    </message>
    <message>
        <source>There is no such file. Check the name and the folder.</source>
        <translation>Diese Datei gibt es nicht. Prüfen Sie Name und Ordner.</translation>
    </message>
    <message>
        <source>This is not a file. Choose the file itself.</source>
        <translation>Dies ist keine Datei. Wählen Sie die Datei selbst.</translation>
    </message>
    <message>
        <source>The file cannot be opened (%1). Check that you may read it.</source>
        <translation>Die Datei lässt sich nicht öffnen (%1). Prüfen Sie Ihre Leserechte.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1). Copy it to this computer and try again.</source>
        <translation>Die Datei ist nicht lesbar (%1). Kopieren Sie sie auf diesen Computer und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The compressed file is cut off or damaged. Copy or download it again.</source>
        <translation>Die komprimierte Datei ist unvollständig oder beschädigt. Kopieren Sie sie erneut oder laden Sie sie neu herunter.</translation>
    </message>
    <message>
        <source>The file is over %1 MB, the limit for its kind. Give a smaller one.</source>
        <translation>Die Datei überschreitet %1 MB, die Grenze für ihren Typ. Geben Sie eine kleinere an.</translation>
    </message>
    <message>
        <source>The matrix is empty. Check that this is the right file, and that it is whole.</source>
        <translation>Die Matrix ist leer. Prüfen Sie, ob die Datei die richtige und vollständig ist.</translation>
    </message>
    <message>
        <source>The matrix has missing or infinite values. Export the raw counts instead.</source>
        <translation>Die Matrix hat fehlende oder unendliche Werte. Exportieren Sie stattdessen die Roh-Counts.</translation>
    </message>
    <message>
        <source>The parts of the matrix contradict each other, so the file is damaged. Copy or export it again.</source>
        <translation>Die Teile der Matrix widersprechen sich, die Datei ist also beschädigt. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Only genes are used. Other features left out: %1 (%2).</source>
        <translation>Nur Gene werden verwendet. Ausgelassene andere Merkmale: %1 (%2).</translation>
    </message>
    <message>
        <source>The gene has no cell type. Fill it in.</source>
        <translation>Das Gen hat keinen Zelltyp. Tragen Sie ihn ein.</translation>
    </message>
    <message>
        <source>The row has no name. Name it or remove it.</source>
        <translation>Die Zeile hat keinen Namen. Benennen oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Column %1 has no name. Put the cell type in its first row.</source>
        <translation>Spalte %1 hat keinen Namen. Tragen Sie den Zelltyp in ihre erste Zeile ein.</translation>
    </message>
    <message>
        <source>Human solid tumour</source>
        <translation>Mensch: solider Tumor</translation>
    </message>
    <message>
        <source>Human breast and its tumours</source>
        <translation>Mensch: Mamma und ihre Tumoren</translation>
    </message>
    <message>
        <source>Human colon and its tumours</source>
        <translation>Mensch: Kolon und seine Tumoren</translation>
    </message>
    <message>
        <source>Human immune cells</source>
        <translation>Mensch: Immunzellen</translation>
    </message>
    <message>
        <source>Human brain</source>
        <translation>Mensch: Gehirn</translation>
    </message>
    <message>
        <source>Mouse solid tumour</source>
        <translation>Maus: solider Tumor</translation>
    </message>
    <message>
        <source>Mouse brain</source>
        <translation>Maus: Gehirn</translation>
    </message>
    <message>
        <source>There is no such file. Check its name, or choose built-in markers: %1.</source>
        <translation>Diese Datei gibt es nicht. Prüfen Sie den Namen oder wählen Sie mitgelieferte Marker: %1.</translation>
    </message>
    <message>
        <source>No lists of marker genes were found. Give a column of genes for each cell type, with its name on top, or two columns named cell_type and gene.</source>
        <translation>Keine Markergenlisten gefunden. Geben Sie je Zelltyp eine Genspalte mit seinem Namen darüber an oder zwei Spalten namens cell_type und gene.</translation>
    </message>
    <message>
        <source>The row does not begin with a chromosome, a start and a greater end. Correct it or remove it.</source>
        <translation>Die Zeile beginnt nicht mit Chromosom, Start und einem größeren Ende. Korrigieren oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>It has no fragment shorter than 1,000 bases. Give a fragments file, such as Cell Ranger&apos;s fragments.tsv.gz.</source>
        <translation>Kein Fragment ist kürzer als 1.000 Basen. Geben Sie eine Fragmentdatei an, etwa fragments.tsv.gz von Cell Ranger.</translation>
    </message>
    <message>
        <source>Fragments left out for being 1,000 bases or longer: %L1.</source>
        <translation>Ausgelassene Fragmente mit 1.000 Basen oder mehr: %L1.</translation>
    </message>
    <message>
        <source>Barcodes left out for having too few fragments to be cells: %L1 of %L2.</source>
        <translation>Ausgelassene Barcodes mit zu wenigen Fragmenten für eine Zelle: %L1 von %L2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is longer than two billion bases. Split it.</source>
        <translation>„%1“ ist länger als zwei Milliarden Basen. Teilen Sie es auf.</translation>
    </message>
    <message>
        <source>This is not a FASTA file, which begins with &gt; and the name of a chromosome. Give the genome that the reads were aligned to.</source>
        <translation>Dies ist keine FASTA-Datei; eine solche beginnt mit &gt; und einem Chromosomennamen. Geben Sie das Genom an, an das die Reads aligniert wurden.</translation>
    </message>
    <message>
        <source>It has none of the fragments&apos; chromosomes (%1), but %2. Give the genome that the reads were aligned to.</source>
        <translation>Es enthält keines der Chromosomen der Fragmente (%1), sondern %2. Geben Sie das Genom an, an das die Reads aligniert wurden.</translation>
    </message>
    <message>
        <source>It lists no region. Give a BED file, whose rows begin with a chromosome, a start and an end.</source>
        <translation>Es ist keine Region aufgeführt. Geben Sie eine BED-Datei an, deren Zeilen mit Chromosom, Start und Ende beginnen.</translation>
    </message>
    <message>
        <source>It lists no gene. Give a GTF, GFF or BED file.</source>
        <translation>Es ist kein Gen aufgeführt. Geben Sie eine GTF-, GFF- oder BED-Datei an.</translation>
    </message>
    <message>
        <source>The motif &quot;%1&quot; does not have numbers for A, C, G and T at each of 1 to %2 positions. Correct it or remove it.</source>
        <translation>Das Motiv „%1“ hat nicht an jeder von 1 bis %2 Positionen Zahlen für A, C, G und T. Korrigieren oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>It has %L1 motifs, and from 1 to %L2 are needed. Give a JASPAR or MEME file.</source>
        <translation>Die Datei hat %L1 Motive; nötig sind 1 bis %L2. Geben Sie eine JASPAR- oder MEME-Datei an.</translation>
    </message>
    <message>
        <source>These data are simulated.</source>
        <translation>Diese Daten sind simuliert.</translation>
    </message>
    <message>
        <source>Diffusion map</source>
        <translation>Diffusionskarte</translation>
    </message>
    <message>
        <source>Parts of the file that are neither a column nor an embedding, and are left out: %1.</source>
        <translation>Ausgelassene Teile der Datei, die weder Spalte noch Einbettung sind: %1.</translation>
    </message>
    <message>
        <source>The result &quot;%1&quot; belongs to other data. Export it with those.</source>
        <translation>Das Ergebnis „%1“ gehört zu anderen Daten. Exportieren Sie es mit diesen.</translation>
    </message>
    <message>
        <source>The file cannot be written. Check that the disk has room.</source>
        <translation>Die Datei lässt sich nicht schreiben. Prüfen Sie den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>The file is compressed with %1, which cannot be unpacked here: save it again with gzip or no compression.</source>
        <translation>Die Datei ist mit %1 komprimiert, was hier nicht entpackt werden kann: Speichern Sie sie mit gzip oder unkomprimiert.</translation>
    </message>
    <message>
        <source>This is molecule_info.h5, which lists single molecules and is not a count matrix. Open filtered_feature_bc_matrix.h5 from the same folder.</source>
        <translation>Dies ist molecule_info.h5, eine Liste einzelner Moleküle und keine Count-Matrix. Öffnen Sie filtered_feature_bc_matrix.h5 aus demselben Ordner.</translation>
    </message>
    <message>
        <source>This HDF5 file holds no count matrix of 10x Genomics, AnnData or loom. Open filtered_feature_bc_matrix.h5, an .h5ad or a .loom file.</source>
        <translation>Diese HDF5-Datei enthält keine Count-Matrix von 10x Genomics, AnnData oder loom. Öffnen Sie filtered_feature_bc_matrix.h5, eine .h5ad- oder eine .loom-Datei.</translation>
    </message>
    <message>
        <source>A file of 10x Genomics has no layers. Leave the layer out.</source>
        <translation>Eine Datei von 10x Genomics hat keine Layer. Lassen Sie den Layer weg.</translation>
    </message>
    <message>
        <source>The data do not fit in this computer&apos;s memory. Save a part of them, and open that.</source>
        <translation>Die Daten passen nicht in den Arbeitsspeicher. Speichern Sie einen Teil davon und öffnen Sie diesen.</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>Genom</translation>
    </message>
    <message>
        <source>The reads were counted against several genomes. One is opened at a time.</source>
        <translation>Die Reads wurden gegen mehrere Genome gezählt. Es wird jeweils eines geöffnet.</translation>
    </message>
    <message>
        <source>The parts of the file contradict each other, so it is damaged. Copy or export it again.</source>
        <translation>Die Teile der Datei widersprechen sich, sie ist also beschädigt. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The HDF5 file is cut off or damaged. Copy or download it again.</source>
        <translation>Die HDF5-Datei ist unvollständig oder beschädigt. Kopieren Sie sie erneut oder laden Sie sie neu herunter.</translation>
    </message>
    <message>
        <source>The file keeps some of its data in other files, which are not opened. Save it again as one whole file.</source>
        <translation>Ein Teil der Daten liegt in anderen Dateien, die nicht geöffnet werden. Speichern Sie alles in einer einzigen Datei.</translation>
    </message>
    <message>
        <source>The file claims far more data than it can hold, so it is damaged. Copy or export it again.</source>
        <translation>Die Datei gibt weit mehr Daten an, als sie enthalten kann, ist also beschädigt. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The matrix&apos;s offsets (indptr) contradict its values, so the file is damaged or was written with 32-bit offsets that overflowed. Copy or export it again.</source>
        <translation>Die Offsets der Matrix (indptr) widersprechen ihren Werten; die Datei ist beschädigt oder wurde mit übergelaufenen 32-Bit-Offsets geschrieben. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The file lists %L1 cells or genes, and the limit is %L2. Save a part of it.</source>
        <translation>Die Datei führt %L1 Zellen oder Gene auf; die Grenze ist %L2. Speichern Sie einen Teil davon.</translation>
    </message>
    <message>
        <source>%1 (counts)</source>
        <translation>%1 (Counts)</translation>
    </message>
    <message>
        <source>%1 (normalised)</source>
        <translation>%1 (normalisiert)</translation>
    </message>
    <message>
        <source>%1 (scaled)</source>
        <translation>%1 (skaliert)</translation>
    </message>
    <message>
        <source>The file holds no expression values: it has no X and no layer. Save it again with them.</source>
        <translation>Die Datei enthält keine Expressionswerte: weder X noch einen Layer. Speichern Sie sie erneut mit den Werten.</translation>
    </message>
    <message>
        <source>The file has no layer &quot;%1&quot;. Choose one of: %2.</source>
        <translation>Die Datei hat keinen Layer „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>The file holds several matrices. Analyses need raw counts.</source>
        <translation>Die Datei enthält mehrere Matrizen. Analysen brauchen Roh-Counts.</translation>
    </message>
    <message>
        <source>The raw counts were read from %1. The file also has: %2.</source>
        <translation>Die Roh-Counts wurden aus %1 gelesen. Die Datei enthält auch: %2.</translation>
    </message>
    <message>
        <source>The values were read from %1. The file also has: %2.</source>
        <translation>Die Werte wurden aus %1 gelesen. Die Datei enthält auch: %2.</translation>
    </message>
    <message>
        <source>An image is too large to be shown. Save it with under a billion pixels.</source>
        <translation>Ein Bild ist zu groß für die Anzeige. Speichern Sie es mit unter einer Milliarde Pixeln.</translation>
    </message>
    <message>
        <source>An image is not shown, because its scale factor is missing from uns/spatial.</source>
        <translation>Ein Bild wird nicht gezeigt, da sein Skalierungsfaktor in uns/spatial fehlt.</translation>
    </message>
    <message>
        <source>The images are not shown, because no column of obs says which spot lies on which. Add a column library_id with the keys of uns/spatial.</source>
        <translation>Die Bilder werden nicht gezeigt, da keine Spalte von obs angibt, welcher Spot auf welchem liegt. Ergänzen Sie eine Spalte library_id mit den Schlüsseln von uns/spatial.</translation>
    </message>
    <message>
        <source>Spots with no position, which are not drawn on the tissue: %1 of %2.</source>
        <translation>Spots ohne Position, die nicht auf dem Gewebe gezeichnet werden: %1 von %2.</translation>
    </message>
    <message>
        <source>The file holds several genomes. Choose one of: %1.</source>
        <translation>Die Datei enthält mehrere Genome. Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>The file has no genome &quot;%1&quot;. Choose one of: %2.</source>
        <translation>Die Datei hat kein Genom „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>The file has one matrix for all its genomes, so the choice of genome is not used.</source>
        <translation>Die Datei hat eine Matrix für alle Genome; die Wahl des Genoms bleibt daher ohne Wirkung.</translation>
    </message>
    <message>
        <source>The image is cut off, damaged or of an unknown kind. Copy it again, or save it as PNG, JPEG or TIFF of under a billion pixels.</source>
        <translation>Das Bild ist unvollständig, beschädigt oder von unbekanntem Typ. Kopieren Sie es erneut oder speichern Sie es als PNG, JPEG oder TIFF mit unter einer Milliarde Pixeln.</translation>
    </message>
    <message>
        <source>The file holds no table. Check that it was saved completely.</source>
        <translation>Die Datei enthält keine Tabelle. Prüfen Sie, ob sie vollständig gespeichert wurde.</translation>
    </message>
    <message>
        <source>Looking at the files</source>
        <translation>Dateien werden geprüft</translation>
    </message>
    <message>
        <source>The file does not start as a sparse Matrix Market file does. Copy or export it again.</source>
        <translation>Die Datei beginnt nicht wie eine dünnbesetzte Matrix-Market-Datei. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Its list %1.tsv is missing. Put that file in the same folder.</source>
        <translation>Die zugehörige Liste %1.tsv fehlt. Legen Sie sie in denselben Ordner.</translation>
    </message>
    <message>
        <source>Line %1 is not an entry of this matrix, so the file is cut off or damaged. Copy or download it again.</source>
        <translation>Zeile %1 ist kein Eintrag dieser Matrix; die Datei ist unvollständig oder beschädigt. Kopieren Sie sie erneut oder laden Sie sie neu herunter.</translation>
    </message>
    <message>
        <source>The file is cut off or damaged (entries announced: %1, found: %2). Copy or download it again.</source>
        <translation>Die Datei ist unvollständig oder beschädigt (Einträge angekündigt: %1, gefunden: %2). Kopieren Sie sie erneut oder laden Sie sie neu herunter.</translation>
    </message>
    <message>
        <source>The matrix is %1 x %2, but the lists of genes and barcodes beside it make %3 x %4. Use the three whole files of one sample.</source>
        <translation>Die Matrix ist %1 x %2 groß, die Gen- und Barcodelisten daneben ergeben aber %3 x %4. Verwenden Sie die drei vollständigen Dateien einer Probe.</translation>
    </message>
    <message>
        <source>This is not a whole %1. Name the output folder of the run that fitted it.</source>
        <translation>Dies ist keine vollständige Datei %1. Geben Sie den Ausgabeordner des Laufs an, der sie erzeugt hat.</translation>
    </message>
    <message>
        <source>No sample matches: the table has ids such as &quot;%1&quot;, and the data such as &quot;%2&quot;. Give tables that name their samples in the same way.</source>
        <translation>Keine Probe passt: Die Tabelle hat IDs wie „%1“, die Daten wie „%2“. Verwenden Sie Tabellen, die Proben gleich benennen.</translation>
    </message>
    <message>
        <source>Spots or cells kept, where %1: %2 of %3.</source>
        <translation>Behaltene Spots oder Zellen mit %1: %2 von %3.</translation>
    </message>
    <message>
        <source>It is given twice, or has the name of another input in its folder. Give each sample once, or name them in a sample sheet.</source>
        <translation>Die Eingabe ist doppelt angegeben oder heißt wie eine andere in ihrem Ordner. Geben Sie jede Probe einmal an oder benennen Sie sie in einer Probenliste.</translation>
    </message>
    <message>
        <source>Finding the files</source>
        <translation>Dateien werden gesucht</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Joining the samples</source>
        <translation>Proben werden vereint</translation>
    </message>
    <message>
        <source>Nothing is named to open. Name a file or folder.</source>
        <translation>Nichts zum Öffnen angegeben. Geben Sie eine Datei oder einen Ordner an.</translation>
    </message>
    <message>
        <source>Reading the sample sheet</source>
        <translation>Probenliste wird gelesen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Correct it.</source>
        <translation>„%1“ ist keine Zahl. Korrigieren Sie dies.</translation>
    </message>
    <message>
        <source>It has no %1. Name the output folder that holds one.</source>
        <translation>%1 fehlt. Geben Sie den Ausgabeordner an, der diese Datei enthält.</translation>
    </message>
    <message>
        <source>It has no rows below its header. Choose another table.</source>
        <translation>Unter der Kopfzeile stehen keine Zeilen. Wählen Sie eine andere Tabelle.</translation>
    </message>
    <message>
        <source>Files cannot be written here. Choose a folder that you may write to.</source>
        <translation>Hier lassen sich keine Dateien schreiben. Wählen Sie einen Ordner mit Schreibrecht.</translation>
    </message>
    <message>
        <source>The file cannot be replaced. Close it in other programs, or choose another folder.</source>
        <translation>Die Datei lässt sich nicht ersetzen. Schließen Sie sie in anderen Programmen oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The folder has %1 tables with the columns ligand and receptor. Name one file.</source>
        <translation>Der Ordner enthält %1 Tabellen mit den Spalten ligand und receptor. Geben Sie eine Datei an.</translation>
    </message>
    <message>
        <source>There is no such file. Name a table with the columns ligand and receptor.</source>
        <translation>Diese Datei gibt es nicht. Geben Sie eine Tabelle mit den Spalten ligand und receptor an.</translation>
    </message>
    <message>
        <source>It has no columns named ligand and receptor, but starts with: %1. Put those names above the genes.</source>
        <translation>Die Spalten ligand und receptor fehlen; die Tabelle beginnt mit: %1. Setzen Sie diese Spaltennamen über die Gene.</translation>
    </message>
    <message>
        <source>The receptor has no ligand. Fill it in.</source>
        <translation>Der Rezeptor hat keinen Liganden. Tragen Sie ihn ein.</translation>
    </message>
    <message>
        <source>The table lists no pairs. Check that it was saved completely.</source>
        <translation>Die Tabelle enthält keine Paare. Prüfen Sie, ob sie vollständig gespeichert wurde.</translation>
    </message>
    <message>
        <source>a compression other than Snappy, Zstandard or gzip</source>
        <translation>eine andere Kompression als Snappy, Zstandard oder gzip</translation>
    </message>
    <message>
        <source>an encoding other than plain or dictionary</source>
        <translation>eine andere Kodierung als plain oder dictionary</translation>
    </message>
    <message>
        <source>a column that holds neither plain numbers nor text</source>
        <translation>eine Spalte, die weder einfache Zahlen noch Text enthält</translation>
    </message>
    <message>
        <source>nested columns</source>
        <translation>verschachtelte Spalten</translation>
    </message>
    <message>
        <source>columns in other files</source>
        <translation>Spalten in anderen Dateien</translation>
    </message>
    <message>
        <source>The Parquet file is cut off or damaged. Copy or download it again.</source>
        <translation>Die Parquet-Datei ist unvollständig oder beschädigt. Kopieren Sie sie erneut oder laden Sie sie neu herunter.</translation>
    </message>
    <message>
        <source>The Parquet file claims more than it can hold, or is over the limit of %L1 rows or 4 GB. Copy it again, or save a part of it.</source>
        <translation>Die Parquet-Datei gibt mehr an, als sie enthalten kann, oder überschreitet %L1 Zeilen oder 4 GB. Kopieren Sie sie erneut oder speichern Sie einen Teil davon.</translation>
    </message>
    <message>
        <source>The Parquet file has %1, which cannot be read here. Save the table as CSV.</source>
        <translation>Die Parquet-Datei hat %1, was hier nicht lesbar ist. Speichern Sie die Tabelle als CSV.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no weight of an edge. Write 1 to allow it and 0 to rule it out.</source>
        <translation>„%1“ ist kein Kantengewicht. Schreiben Sie 1 zum Zulassen und 0 zum Ausschließen.</translation>
    </message>
    <message>
        <source>There is no such file. Name a table with a row for each target and a column for each source.</source>
        <translation>Diese Datei gibt es nicht. Geben Sie eine Tabelle mit einer Zeile je Ziel und einer Spalte je Quelle an.</translation>
    </message>
    <message>
        <source>No signed score was found among its columns (%1). Give a table with the columns gene and z, stat, score or log2_fold_change.</source>
        <translation>Unter den Spalten (%1) ist kein Score mit Vorzeichen. Geben Sie eine Tabelle mit den Spalten gene und z, stat, score oder log2_fold_change an.</translation>
    </message>
    <message>
        <source>There is no such file. Name a table of genes and scores, such as genes.csv.</source>
        <translation>Diese Datei gibt es nicht. Geben Sie eine Tabelle mit Genen und Scores an, etwa genes.csv.</translation>
    </message>
    <message>
        <source>The table lists no genes. Check that it was saved completely.</source>
        <translation>Die Tabelle enthält keine Gene. Prüfen Sie, ob sie vollständig gespeichert wurde.</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>Tabelle wird gelesen</translation>
    </message>
    <message>
        <source>Writing the tables</source>
        <translation>Tabellen werden geschrieben</translation>
    </message>
    <message>
        <source>This is a raw matrix. Spots beside the tissue left out: %1.</source>
        <translation>Dies ist eine Rohmatrix. Ausgelassene Spots neben dem Gewebe: %1.</translation>
    </message>
    <message>
        <source>No position matches a barcode: the positions have ids such as &quot;%1&quot;, and the counts such as &quot;%2&quot;. Give the positions of this sample, with the id in the first column.</source>
        <translation>Keine Position passt zu einem Barcode: Die Positionen haben IDs wie „%1“, die Counts wie „%2“. Geben Sie die Positionen dieser Probe an, mit der ID in der ersten Spalte.</translation>
    </message>
    <message>
        <source>The positions match spots of several samples (%1), but a table of positions is of one. Save that sample on its own, and open it with them.</source>
        <translation>Die Positionen passen zu Spots mehrerer Proben (%1), eine Positionstabelle gilt aber nur für eine. Speichern Sie diese Probe einzeln und öffnen Sie sie mit den Positionen.</translation>
    </message>
    <message>
        <source>Genes that repeat an earlier name, and are kept apart: %1.</source>
        <translation>Gene mit wiederholtem Namen, die getrennt bleiben: %1.</translation>
    </message>
    <message>
        <source>Gene names that a spreadsheet seems to have turned into dates: %1. They are kept as they are, since 1-Mar may have been MARCH1 or MARC1. To get them back, export the table again without passing it through a spreadsheet.</source>
        <translation>Gennamen, die eine Tabellenkalkulation offenbar in ein Datum verwandelt hat: %1. Sie bleiben unverändert, da 1-Mar MARCH1 oder MARC1 gewesen sein kann. Um sie zurückzuerhalten, exportieren Sie die Tabelle erneut ohne Umweg über eine Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Spots or cells that repeat an earlier id, and are kept apart: %1.</source>
        <translation>Spots oder Zellen mit wiederholter ID, die getrennt bleiben: %1.</translation>
    </message>
    <message>
        <source>Reading the counts</source>
        <translation>Counts werden gelesen</translation>
    </message>
    <message>
        <source>Indexing the genes</source>
        <translation>Gene werden indiziert</translation>
    </message>
    <message>
        <source>It has no peaks. Give the fragments, or a matrix of cells and peaks.</source>
        <translation>Es sind keine Peaks enthalten. Geben Sie die Fragmente oder eine Matrix aus Zellen und Peaks an.</translation>
    </message>
    <message>
        <source>The file is cut off, damaged or locked with a password. Download it again, or unpack it yourself and open what it holds.</source>
        <translation>Die Datei ist unvollständig, beschädigt oder passwortgeschützt. Laden Sie sie erneut herunter oder entpacken Sie sie selbst und öffnen Sie den Inhalt.</translation>
    </message>
    <message>
        <source>The file would unpack to over a thousand times its size, %1 GB or %2 entries. If you trust it, unpack it yourself and open what it holds.</source>
        <translation>Entpackt überschritte die Datei das Tausendfache ihrer Größe, %1 GB oder %2 Einträge. Wenn Sie ihr vertrauen, entpacken Sie sie selbst und öffnen Sie den Inhalt.</translation>
    </message>
    <message>
        <source>This is a Loupe Browser file, whose format is not public. Open the Space Ranger or Cell Ranger folder that it came from. To bring labels along, export their category from Loupe as CSV and add that as annotations.</source>
        <translation>Dies ist eine Loupe-Browser-Datei, deren Format nicht offenliegt. Öffnen Sie den Ordner von Space Ranger oder Cell Ranger, aus dem sie stammt. Um Labels zu übernehmen, exportieren Sie deren Kategorie aus Loupe als CSV und fügen Sie sie als Annotationen hinzu.</translation>
    </message>
    <message>
        <source>This is an image, with no counts. Open the Space Ranger folder, or a count table together with its positions and this image.</source>
        <translation>Dies ist ein Bild ohne Counts. Öffnen Sie den Space-Ranger-Ordner oder eine Count-Tabelle zusammen mit ihren Positionen und diesem Bild.</translation>
    </message>
    <message>
        <source>This is an old, locked or OpenDocument workbook. Save it as .xlsx with no password, or as CSV.</source>
        <translation>Dies ist eine alte, gesperrte oder OpenDocument-Arbeitsmappe. Speichern Sie sie als .xlsx ohne Passwort oder als CSV.</translation>
    </message>
    <message>
        <source>This is a Parquet table, with no counts. Open the Visium HD or Xenium folder that holds it.</source>
        <translation>Dies ist eine Parquet-Tabelle ohne Counts. Öffnen Sie den Ordner von Visium HD oder Xenium, der sie enthält.</translation>
    </message>
    <message>
        <source>The file is empty. Copy or download it again.</source>
        <translation>Die Datei ist leer. Kopieren Sie sie erneut oder laden Sie sie neu herunter.</translation>
    </message>
    <message>
        <source>The file is not what its name says it is. Copy or download it again.</source>
        <translation>Die Datei ist nicht das, was ihr Name besagt. Kopieren Sie sie erneut oder laden Sie sie neu herunter.</translation>
    </message>
    <message>
        <source>The folder holds several files that could be the counts (%1). Open the one that you mean, or several together if they are samples.</source>
        <translation>Mehrere Dateien im Ordner könnten die Counts sein (%1). Öffnen Sie die gewünschte oder, falls es Proben sind, mehrere zugleich.</translation>
    </message>
    <message>
        <source>The folder has too many others in it. Choose a sample&apos;s own.</source>
        <translation>Der Ordner hat zu viele Unterordner. Wählen Sie den Ordner einer Probe.</translation>
    </message>
    <message>
        <source>The cells were counted against each genome separately.</source>
        <translation>Die Zellen wurden gegen jedes Genom einzeln gezählt.</translation>
    </message>
    <message>
        <source>Bin size</source>
        <translation>Bin-Größe</translation>
    </message>
    <message>
        <source>Smaller bins show more detail, but have fewer counts and need more memory.</source>
        <translation>Kleinere Bins zeigen mehr Details, haben aber weniger Counts und brauchen mehr Speicher.</translation>
    </message>
    <message>
        <source>%1 µm</source>
        <translation>%1 µm</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; is not here. Choose one of: %3.</source>
        <translation>%1 „%2“ ist nicht vorhanden. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>%1: %2 was opened. Also here: %3.</source>
        <translation>%1: %2 wurde geöffnet. Ebenfalls vorhanden: %3.</translation>
    </message>
    <message>
        <source>There is no such file or folder. Check the name.</source>
        <translation>Datei oder Ordner nicht gefunden. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>It holds no count matrix. Choose a folder that has filtered_feature_bc_matrix.h5 or matrix.mtx in it, or the file of the counts.</source>
        <translation>Es ist keine Count-Matrix enthalten. Wählen Sie einen Ordner mit filtered_feature_bc_matrix.h5 oder matrix.mtx oder die Count-Datei selbst.</translation>
    </message>
    <message>
        <source>The spatial folder has no tissue_positions.csv, so the spots have no positions. Copy that file there from Space Ranger&apos;s output.</source>
        <translation>Im Ordner spatial fehlt tissue_positions.csv, daher haben die Spots keine Positionen. Kopieren Sie die Datei aus der Ausgabe von Space Ranger dorthin.</translation>
    </message>
    <message>
        <source>Archives lie more than %1 deep in one another. Unpack them yourself, and open the folder.</source>
        <translation>Archive sind mehr als %1 Ebenen tief verschachtelt. Entpacken Sie sie selbst und öffnen Sie den Ordner.</translation>
    </message>
    <message>
        <source>It has no layers, as AnnData and loom files do. Leave the layer out.</source>
        <translation>Anders als bei AnnData- und loom-Dateien gibt es hier keine Layer. Lassen Sie den Layer weg.</translation>
    </message>
    <message>
        <source>It has no genomes to choose from. Leave the genome out.</source>
        <translation>Es stehen keine Genome zur Wahl. Lassen Sie das Genom weg.</translation>
    </message>
    <message>
        <source>It has no bin sizes to choose from. Open the folder that holds binned_outputs, or leave the bin size out.</source>
        <translation>Es stehen keine Bin-Größen zur Wahl. Öffnen Sie den Ordner, der binned_outputs enthält, oder lassen Sie die Bin-Größe weg.</translation>
    </message>
    <message>
        <source>It holds several samples, but positions and an image belong to one. Use a sample sheet.</source>
        <translation>Es sind mehrere Proben enthalten, Positionen und Bild gehören aber zu einer. Verwenden Sie eine Probenliste.</translation>
    </message>
    <message>
        <source>It cannot be unpacked into the temporary folder (%1). Free some space in %2, or unpack it yourself and open what it holds.</source>
        <translation>Das Entpacken in den temporären Ordner schlug fehl (%1). Schaffen Sie Platz in %2 oder entpacken Sie selbst und öffnen Sie den Inhalt.</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; points outside the archive or lies too deep in it. Ask for an archive of just the sample&apos;s folder.</source>
        <translation>Der Eintrag „%1“ weist aus dem Archiv hinaus oder liegt zu tief darin. Bitten Sie um ein Archiv nur mit dem Probenordner.</translation>
    </message>
    <message>
        <source>a folder cannot be renamed</source>
        <translation>ein Ordner lässt sich nicht umbenennen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a share from 0 to 1. Use the table as deconvolve wrote it.</source>
        <translation>„%1“ ist kein Anteil von 0 bis 1. Verwenden Sie die Tabelle so, wie deconvolve sie schrieb.</translation>
    </message>
    <message>
        <source>It is about other samples (%1). Name the inputs that were deconvolved.</source>
        <translation>Dies betrifft andere Proben (%1). Geben Sie die dekonvolvierten Eingaben an.</translation>
    </message>
    <message>
        <source>It has no column &quot;%1&quot;. Use the table as deconvolve wrote it.</source>
        <translation>Die Spalte „%1“ fehlt. Verwenden Sie die Tabelle so, wie deconvolve sie schrieb.</translation>
    </message>
    <message>
        <source>It lacks proportions.csv or hubs.csv. Name the output folder of deconvolve.</source>
        <translation>proportions.csv oder hubs.csv fehlt. Geben Sie den Ausgabeordner von deconvolve an.</translation>
    </message>
    <message>
        <source>Reading the cell states</source>
        <translation>Zellzustände werden gelesen</translation>
    </message>
    <message>
        <source>The first column holds values and not names. Add a column of names before it.</source>
        <translation>Die erste Spalte enthält Werte statt Namen. Fügen Sie davor eine Namensspalte ein.</translation>
    </message>
    <message>
        <source>This is not a table of gene names. Give HGNC&apos;s complete set, or a table with the columns symbol, prev_symbol and alias_symbol.</source>
        <translation>Dies ist keine Gennamentabelle. Geben Sie den vollständigen HGNC-Satz oder eine Tabelle mit den Spalten symbol, prev_symbol und alias_symbol an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; occurs in both %2 and %3. Add a column named sample that says which is meant, in those words.</source>
        <translation>„%1“ kommt in %2 und in %3 vor. Ergänzen Sie eine Spalte sample, die mit diesen Namen angibt, was gemeint ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed again with another %2. Keep one row for it, or add a column named sample with the names of the samples.</source>
        <translation>„%1“ ist erneut aufgeführt, mit anderem Wert für %2. Behalten Sie eine Zeile dafür oder ergänzen Sie eine Spalte sample mit den Probennamen.</translation>
    </message>
    <message>
        <source>No row matches a spot, cell or sample: the table has ids such as &quot;%1&quot;, and the data such as &quot;%2&quot; in the sample &quot;%3&quot;. Put the ids in the first column.</source>
        <translation>Keine Zeile passt zu einem Spot, einer Zelle oder Probe: Die Tabelle hat IDs wie „%1“, die Daten wie „%2“ in der Probe „%3“. Setzen Sie die IDs in die erste Spalte.</translation>
    </message>
    <message>
        <source>This is not a text table. Save the table as CSV (UTF-8), and give that file.</source>
        <translation>Dies ist keine Texttabelle. Speichern Sie sie als CSV (UTF-8) und geben Sie diese Datei an.</translation>
    </message>
    <message>
        <source>A line is over %1 MB long. Check that this is the right file.</source>
        <translation>Eine Zeile ist über %1 MB lang. Prüfen Sie, ob dies die richtige Datei ist.</translation>
    </message>
    <message>
        <source>The table has over %1 columns. If it holds counts, open it as data instead.</source>
        <translation>Die Tabelle hat über %1 Spalten. Falls sie Counts enthält, öffnen Sie sie als Daten.</translation>
    </message>
    <message>
        <source>The table has no rows below its header. Check that it was saved completely.</source>
        <translation>Die Tabelle hat keine Zeilen unter der Kopfzeile. Prüfen Sie, ob sie vollständig gespeichert wurde.</translation>
    </message>
    <message>
        <source>The row has more cells than the header has names. Name every column, and put text with separators in quotes.</source>
        <translation>Die Zeile hat mehr Felder als die Kopfzeile Namen. Benennen Sie jede Spalte und setzen Sie Text mit Trennzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>In the column &quot;%1&quot;, values such as &quot;%2&quot; are taken as missing.</source>
        <translation>In der Spalte „%1“ gelten Werte wie „%2“ als fehlend.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is taken as labels and not as numbers, because it holds &quot;%2&quot;.</source>
        <translation>Die Spalte „%1“ wird als Labels statt als Zahlen gelesen, da sie „%2“ enthält.</translation>
    </message>
    <message>
        <source>In the column &quot;%1&quot;, these joined the label that differs only in letter case, spacing or a full stop: %2.</source>
        <translation>In der Spalte „%1“ wurden diese mit dem Label vereint, das nur in Großschreibung, Leerzeichen oder einem Punkt abweicht: %2.</translation>
    </message>
    <message>
        <source>%1 must be a number above 0, not &quot;%2&quot;. Correct it.</source>
        <translation>%1 muss eine Zahl über 0 sein, nicht „%2“. Korrigieren Sie dies.</translation>
    </message>
    <message>
        <source>There is no file or folder &quot;%1&quot;. Give its full path, or the path from the folder of the sheet.</source>
        <translation>Datei oder Ordner „%1“ nicht gefunden. Geben Sie den vollen Pfad oder den Pfad ab dem Ordner der Liste an.</translation>
    </message>
    <message>
        <source>The row has no path. Fill it in, or remove the row.</source>
        <translation>Die Zeile hat keinen Pfad. Tragen Sie ihn ein oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>genes-in must be rows or columns, not &quot;%1&quot;. Correct it.</source>
        <translation>genes-in muss rows oder columns sein, nicht „%1“. Korrigieren Sie dies.</translation>
    </message>
    <message>
        <source>This is not a sample sheet, which has a row for each sample. Name two of its columns sample and path.</source>
        <translation>Dies ist keine Probenliste mit einer Zeile je Probe. Nennen Sie zwei ihrer Spalten sample und path.</translation>
    </message>
    <message>
        <source>The sample &quot;%1&quot; is listed twice. Give each its own name.</source>
        <translation>Die Probe „%1“ ist doppelt aufgeführt. Geben Sie jeder einen eigenen Namen.</translation>
    </message>
    <message>
        <source>A quotation mark is never closed. Remove it, or get the whole file if it is cut off.</source>
        <translation>Ein Anführungszeichen wird nicht geschlossen. Entfernen Sie es oder besorgen Sie die ganze Datei, falls sie unvollständig ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read as a whole number or as a fraction. Save the table as comma-separated CSV with decimal points and no thousands separators.</source>
        <translation>„%1“ lässt sich als ganze Zahl oder als Dezimalzahl lesen. Speichern Sie die Tabelle als kommagetrennte CSV mit Dezimalpunkt und ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>Column %1 is empty. Fill it in, or get the whole file if it is cut off.</source>
        <translation>Spalte %1 ist leer. Füllen Sie sie aus oder besorgen Sie die ganze Datei, falls sie unvollständig ist.</translation>
    </message>
    <message>
        <source>Column %1 holds &quot;%2&quot; where a number is needed. Correct it, or remove that row or column.</source>
        <translation>Spalte %1 enthält „%2“ statt einer Zahl. Korrigieren Sie dies oder entfernen Sie die Zeile oder Spalte.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>This is not a table of counts, which has names in its first row and column and numbers elsewhere. Open such a table, or a Space Ranger folder.</source>
        <translation>Dies ist keine Count-Tabelle mit Namen in der ersten Zeile und Spalte und sonst Zahlen. Öffnen Sie eine solche Tabelle oder einen Space-Ranger-Ordner.</translation>
    </message>
    <message>
        <source>A column has no name in the header. Name it or remove it.</source>
        <translation>Eine Spalte hat in der Kopfzeile keinen Namen. Benennen oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The row has more cells than the header has names. Remove the extra cells.</source>
        <translation>Die Zeile hat mehr Felder als die Kopfzeile Namen. Entfernen Sie die überzähligen.</translation>
    </message>
    <message>
        <source>%1 is too large for a value. Correct it.</source>
        <translation>%1 ist als Wert zu groß. Korrigieren Sie dies.</translation>
    </message>
    <message>
        <source>The row &quot;%1&quot; was left out.</source>
        <translation>Die Zeile „%1“ wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Rows left out for not being their model&apos;s default entry: %1.</source>
        <translation>Ausgelassene Zeilen, die nicht der Standardeintrag ihres Modells sind: %1.</translation>
    </message>
    <message>
        <source>The values were log2(TPM + 0.001), and have been turned into log2(TPM + 1).</source>
        <translation>Die Werte waren log2(TPM + 0.001) und wurden in log2(TPM + 1) umgerechnet.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Save it again, or save its sheet as CSV.</source>
        <translation>Die Arbeitsmappe ist beschädigt. Speichern Sie sie erneut oder ihr Blatt als CSV.</translation>
    </message>
    <message>
        <source>Of the workbook&apos;s sheets, only &quot;%1&quot; was read.</source>
        <translation>Von den Blättern der Arbeitsmappe wurde nur „%1“ gelesen.</translation>
    </message>
    <message>
        <source>No columns of positions were found. Put the spot&apos;s id first, and name two columns x and y.</source>
        <translation>Keine Positionsspalten gefunden. Setzen Sie die Spot-ID an den Anfang und nennen Sie zwei Spalten x und y.</translation>
    </message>
    <message>
        <source>%1 is too large for a position. Correct it.</source>
        <translation>%1 ist als Position zu groß. Korrigieren Sie dies.</translation>
    </message>
    <message>
        <source>The row has no id. Fill it in, or remove the row.</source>
        <translation>Die Zeile hat keine ID. Tragen Sie sie ein oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has another position. Give one row for each spot, of one sample.</source>
        <translation>„%1“ hat schon eine andere Position. Geben Sie eine Zeile je Spot einer einzigen Probe an.</translation>
    </message>
    <message>
        <source>The table lists no positions. Check that it was saved completely.</source>
        <translation>Die Tabelle enthält keine Positionen. Prüfen Sie, ob sie vollständig gespeichert wurde.</translation>
    </message>
    <message>
        <source>The file is cut off or damaged. Copy it again from Space Ranger&apos;s output.</source>
        <translation>Die Datei ist unvollständig oder beschädigt. Kopieren Sie sie erneut aus der Ausgabe von Space Ranger.</translation>
    </message>
    <message>
        <source>The image is not shown, because its scale is not known. Copy scalefactors_json.json into the spatial folder, give the image scale, or use File &gt; Attach a scan.</source>
        <translation>Das Bild wird nicht gezeigt, da sein Maßstab unbekannt ist. Kopieren Sie scalefactors_json.json in den Ordner spatial, geben Sie den Bildmaßstab an oder nutzen Sie Datei &gt; Scan anhängen.</translation>
    </message>
    <message>
        <source>There is only a low-resolution image. For a sharper one, use File &gt; Attach a scan, or copy tissue_hires_image.png into the spatial folder.</source>
        <translation>Es gibt nur ein niedrig aufgelöstes Bild. Für ein schärferes nutzen Sie Datei &gt; Scan anhängen oder kopieren Sie tissue_hires_image.png in den Ordner spatial.</translation>
    </message>
    <message>
        <source>Spots that fall outside the image: %1 of %2. Check that the image belongs to this sample, and its scale.</source>
        <translation>Spots außerhalb des Bildes: %1 von %2. Prüfen Sie den Maßstab und ob das Bild zu dieser Probe gehört.</translation>
    </message>
    <message>
        <source>The image was resized. It is placed at a scale of %1, on the assumption that it shows exactly the array. If the spots miss the tissue, give the image scale.</source>
        <translation>Die Bildgröße wurde geändert. Das Bild liegt im Maßstab %1, in der Annahme, dass es genau das Array zeigt. Verfehlen die Spots das Gewebe, geben Sie den Bildmaßstab an.</translation>
    </message>
    <message>
        <source>%1 is not shown, because the spots do not fit on it. If it was resized, give the image scale, or use File &gt; Attach a scan and align it.</source>
        <translation>%1 wird nicht gezeigt, da die Spots nicht darauf passen. Wurde die Größe geändert, geben Sie den Bildmaßstab an oder nutzen Sie Datei &gt; Scan anhängen und richten Sie es aus.</translation>
    </message>
    <message>
        <source>An image needs the positions of the spots of one section. Give those as well.</source>
        <translation>Ein Bild braucht die Spot-Positionen eines Schnitts. Geben Sie auch diese an.</translation>
    </message>
    <message>
        <source>Reading the positions</source>
        <translation>Positionen werden gelesen</translation>
    </message>
    <message>
        <source>Reading the image</source>
        <translation>Bild wird gelesen</translation>
    </message>
    <message>
        <source>The folder has no tissue image, so the spots are shown alone. To add one, use File &gt; Attach a scan.</source>
        <translation>Der Ordner enthält kein Gewebebild, daher erscheinen nur die Spots. Ein Bild ergänzen Sie mit Datei &gt; Scan anhängen.</translation>
    </message>
    <message>
        <source>The file cannot be written (%1). Free some space, or choose another folder.</source>
        <translation>Die Datei lässt sich nicht schreiben (%1). Schaffen Sie Platz oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>How much RNA a cell of each type holds is not known, so the shares of cells are those of RNA. Add a table of factors.</source>
        <translation>Der RNA-Gehalt je Zelltyp ist unbekannt, daher entsprechen die Zellanteile den RNA-Anteilen. Fügen Sie eine Faktorentabelle hinzu.</translation>
    </message>
    <message>
        <source>A signature has a row for each gene, and a column of numbers for each of 2 to 200 types. Choose such a table.</source>
        <translation>Eine Signatur hat eine Zeile je Gen und je eine Zahlenspalte für 2 bis 200 Typen. Wählen Sie eine solche Tabelle.</translation>
    </message>
    <message>
        <source>No value of the signature is above %L1, so they look like logarithms, and unmixing needs linear values.</source>
        <translation>Kein Wert der Signatur liegt über %L1; es sind wohl Logarithmen, die Entmischung braucht aber lineare Werte.</translation>
    </message>
    <message>
        <source>Logarithms are taken to be of 1 + x, and are undone.</source>
        <translation>Logarithmen gelten als solche von 1 + x und werden zurückgerechnet.</translation>
    </message>
    <message>
        <source>log₂</source>
        <translation>log₂</translation>
    </message>
    <message>
        <source>ln</source>
        <translation>ln</translation>
    </message>
    <message>
        <source>log₁₀</source>
        <translation>log₁₀</translation>
    </message>
    <message>
        <source>No logarithms</source>
        <translation>Keine Logarithmen</translation>
    </message>
    <message>
        <source>Ask if unclear</source>
        <translation>Im Zweifel fragen</translation>
    </message>
    <message>
        <source>A value of &quot;%1&quot; is missing or negative. A signature holds linear expression, such as TPM.</source>
        <translation>Ein Wert von „%1“ fehlt oder ist negativ. Eine Signatur enthält lineare Expression, etwa TPM.</translation>
    </message>
    <message>
        <source>Only %1 of its %2 genes are in the samples. It has names such as %3, and they have %4. Use the same kind of gene names in both.</source>
        <translation>Nur %1 ihrer %2 Gene sind in den Proben. Sie hat Namen wie %3, die Proben wie %4. Verwenden Sie in beiden dieselbe Art von Gennamen.</translation>
    </message>
    <message>
        <source>The signature lists some genes more than once, and each of their rows counts.</source>
        <translation>Die Signatur führt einige Gene mehrfach auf; jede ihrer Zeilen zählt.</translation>
    </message>
    <message>
        <source>These groups have no marker in the samples, so their shares mean nothing: %1.</source>
        <translation>Diese Gruppen haben keinen Marker in den Proben, ihre Anteile sind daher bedeutungslos: %1.</translation>
    </message>
    <message>
        <source>It is not clear which columns hold the clusters and the subjects. Choose both, or open one table for each subject.</source>
        <translation>Es ist unklar, welche Spalten die Cluster und die Individuen enthalten. Wählen Sie beide oder öffnen Sie eine Tabelle je Individuum.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one cluster. For its subtypes, cluster its cells and find signatures on those alone.</source>
        <translation>„%1“ ist ein einzelner Cluster. Für Subtypen clustern Sie seine Zellen und suchen Sie Signaturen nur in diesen.</translation>
    </message>
    <message>
        <source>The edit &quot;%1&quot; is not understood. Write merge=A+B or split=A, with these groups: %2.</source>
        <translation>Die Änderung „%1“ ist unverständlich. Schreiben Sie merge=A+B oder split=A mit diesen Gruppen: %2.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>Faktoren</translation>
    </message>
    <message>
        <source>How often clusters were joined</source>
        <translation>Wie oft Cluster vereint wurden</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No gene is highest in the same group across the subjects. Choose clusters that differ more.</source>
        <translation>Kein Gen ist über die Individuen hinweg in derselben Gruppe am höchsten. Wählen Sie Cluster, die sich stärker unterscheiden.</translation>
    </message>
    <message>
        <source>These groups have fewer than %1 markers, and one with none cannot be unmixed: %2.</source>
        <translation>Diese Gruppen haben weniger als %1 Marker, und ohne Marker ist keine Entmischung möglich: %2.</translation>
    </message>
    <message>
        <source>Signature, with a condition number of %L1</source>
        <translation>Signatur mit Konditionszahl %L1</translation>
    </message>
    <message>
        <source>Signature markers</source>
        <translation>Signaturmarker</translation>
    </message>
    <message>
        <source>Each group&apos;s size and markers</source>
        <translation>Größe und Marker jeder Gruppe</translation>
    </message>
    <message>
        <source>Markers in each group and subject</source>
        <translation>Marker je Gruppe und Individuum</translation>
    </message>
    <message>
        <source>All clusters fall into one group, and a signature takes two. Keep the clusters as they are.</source>
        <translation>Alle Cluster fallen in eine Gruppe, eine Signatur braucht aber zwei. Behalten Sie die Cluster bei.</translation>
    </message>
    <message>
        <source>Each cluster&apos;s group</source>
        <translation>Gruppe jedes Clusters</translation>
    </message>
    <message>
        <source>Set aside: too few subjects have enough of its cells.</source>
        <translation>Zurückgestellt: Zu wenige Individuen haben genug seiner Zellen.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>a signature</source>
        <translation>eine Signatur</translation>
    </message>
    <message>
        <source>Pooling the cells</source>
        <translation>Zellen werden gepoolt</translation>
    </message>
    <message>
        <source>These clusters are set aside, since fewer than %1 subjects have %2 of their cells: %3.</source>
        <translation>Diese Cluster werden zurückgestellt, da weniger als %1 Individuen %2 ihrer Zellen haben: %3.</translation>
    </message>
    <message>
        <source>%1 That leaves fewer than two. Choose larger clusters.</source>
        <translation>%1 So bleiben weniger als zwei. Wählen Sie größere Cluster.</translation>
    </message>
    <message>
        <source>With fewer than three subjects the clusters are kept as they are, and the markers may not hold in other people.</source>
        <translation>Bei weniger als drei Individuen bleiben die Cluster unverändert, und die Marker gelten womöglich nicht für andere Personen.</translation>
    </message>
    <message>
        <source>Factorising the tensor</source>
        <translation>Tensor wird faktorisiert</translation>
    </message>
    <message>
        <source>Choosing the markers</source>
        <translation>Marker werden gewählt</translation>
    </message>
    <message>
        <source>Signatures of %1</source>
        <translation>Signaturen von %1</translation>
    </message>
    <message>
        <source>Find signatures</source>
        <translation>Signaturen finden</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Finden</translation>
    </message>
    <message>
        <source>Joins clusters that are too alike to unmix, and finds the genes that mark each group in every subject.</source>
        <translation>Vereint Cluster, die zum Entmischen zu ähnlich sind, und findet die Gene, die jede Gruppe in jedem Individuum kennzeichnen.</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>The column of cell types or clusters.</source>
        <translation>Die Spalte der Zelltypen oder Cluster.</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Individuen</translation>
    </message>
    <message>
        <source>The column of donors or patients.</source>
        <translation>Die Spalte der Spender oder Patienten.</translation>
    </message>
    <message>
        <source>Keep the clusters</source>
        <translation>Cluster beibehalten</translation>
    </message>
    <message>
        <source>Takes each cluster as a group, and joins none.</source>
        <translation>Nimmt jeden Cluster als Gruppe und vereint keine.</translation>
    </message>
    <message>
        <source>Markers a group</source>
        <translation>Marker je Gruppe</translation>
    </message>
    <message>
        <source>The criteria are relaxed until so many genes pass.</source>
        <translation>Die Kriterien werden gelockert, bis so viele Gene bestehen.</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>More give steadier groups, and take longer.</source>
        <translation>Mehr ergeben stabilere Gruppen und dauern länger.</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>merge=A+B joins two groups, and split=A takes one apart into its clusters.</source>
        <translation>merge=A+B vereint zwei Gruppen, split=A zerlegt eine in ihre Cluster.</translation>
    </message>
    <message>
        <source>It has %1 clusters in %2 subjects, and their product may be at most %L3. Choose fewer of either.</source>
        <translation>Es gibt %1 Cluster in %2 Individuen; das Produkt darf höchstens %L3 sein. Wählen Sie weniger Cluster oder Individuen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood. Write COLUMN=GROUP;GROUP, with a column of known shares and these groups: %2.</source>
        <translation>„%1“ ist unverständlich. Schreiben Sie COLUMN=GROUP;GROUP mit einer Spalte bekannter Anteile und diesen Gruppen: %2.</translation>
    </message>
    <message>
        <source>It has no sample with numbers for two of the groups. Name its columns as they are: %1.</source>
        <translation>Keine Probe hat Zahlen für zwei der Gruppen. Benennen Sie die Spalten wie diese: %1.</translation>
    </message>
    <message>
        <source>Estimated against known</source>
        <translation>Geschätzt gegen bekannt</translation>
    </message>
    <message>
        <source>unmixing</source>
        <translation>die Entmischung</translation>
    </message>
    <message>
        <source>It has more than %L1 samples. Unmixing is for bulk samples; run on fewer.</source>
        <translation>Es sind mehr als %L1 Proben. Die Entmischung ist für Bulk-Proben gedacht; verwenden Sie weniger.</translation>
    </message>
    <message>
        <source>Matching the genes</source>
        <translation>Gene werden abgeglichen</translation>
    </message>
    <message>
        <source>The signature fits these samples poorly. They may hold types that it lacks, or come from another platform: %1.</source>
        <translation>Die Signatur passt schlecht zu diesen Proben. Sie enthalten womöglich weitere Typen oder stammen von einer anderen Plattform: %1.</translation>
    </message>
    <message>
        <source>Working out the intervals</source>
        <translation>Intervalle werden berechnet</translation>
    </message>
    <message>
        <source>Unmixed samples</source>
        <translation>Entmischte Proben</translation>
    </message>
    <message>
        <source>Shares of cells</source>
        <translation>Zellanteile</translation>
    </message>
    <message>
        <source>Shares of RNA</source>
        <translation>RNA-Anteile</translation>
    </message>
    <message>
        <source>Percent, not scaled to add up</source>
        <translation>Prozent, nicht auf die Summe normiert</translation>
    </message>
    <message>
        <source>How well the signature fits</source>
        <translation>Wie gut die Signatur passt</translation>
    </message>
    <message>
        <source>Share of cells</source>
        <translation>Zellanteil</translation>
    </message>
    <message>
        <source>Markers found in the samples</source>
        <translation>In den Proben gefundene Marker</translation>
    </message>
    <message>
        <source>Unmix bulk samples</source>
        <translation>Bulk-Proben entmischen</translation>
    </message>
    <message>
        <source>Unmix</source>
        <translation>Entmischen</translation>
    </message>
    <message>
        <source>Estimates the share of each cell type in bulk samples, from a signature.</source>
        <translation>Schätzt anhand einer Signatur den Anteil jedes Zelltyps in Bulk-Proben.</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>A result or output folder of signatures, or a table of genes by types.</source>
        <translation>Ein Ergebnis oder Ausgabeordner von signatures oder eine Tabelle Gene × Typen.</translation>
    </message>
    <message>
        <source>A table of each type&apos;s name, and what turns its RNA into cells.</source>
        <translation>Eine Tabelle mit dem Namen jedes Typs und dem Faktor von RNA zu Zellen.</translation>
    </message>
    <message>
        <source>From the signature</source>
        <translation>Aus der Signatur</translation>
    </message>
    <message>
        <source>Known shares</source>
        <translation>Bekannte Anteile</translation>
    </message>
    <message>
        <source>A table of samples by types to compare with. Annotations named as the types serve too.</source>
        <translation>Eine Tabelle Proben × Typen zum Vergleich. Wie die Typen benannte Annotationen gehen auch.</translation>
    </message>
    <message>
        <source>Pool for comparing</source>
        <translation>Zum Vergleich poolen</translation>
    </message>
    <message>
        <source>COLUMN=GROUP;GROUP compares several groups with one column of known shares.</source>
        <translation>COLUMN=GROUP;GROUP vergleicht mehrere Gruppen mit einer Spalte bekannter Anteile.</translation>
    </message>
    <message>
        <source>The samples hold</source>
        <translation>Proben enthalten</translation>
    </message>
    <message>
        <source>The signature holds</source>
        <translation>Signatur enthält</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not allowed for %2. Give a whole number from %3 to %4.</source>
        <translation>„%1“ ist für %2 unzulässig. Geben Sie eine ganze Zahl von %3 bis %4 an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not allowed for %2. Give a number from %3 to %4.</source>
        <translation>„%1“ ist für %2 unzulässig. Geben Sie eine Zahl von %3 bis %4 an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not allowed for %2. Give one of: %3.</source>
        <translation>„%1“ ist für %2 unzulässig. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>Ergänzen Sie %1.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>%1 has no setting called &quot;%2&quot;.</source>
        <translation>%1 hat keine Einstellung „%2“.</translation>
    </message>
    <message>
        <source>%1 needs the setting &quot;%2&quot; (%3). %4</source>
        <translation>%1 braucht die Einstellung „%2“ (%3). %4</translation>
    </message>
    <message>
        <source>The effects cannot predict themselves. Leave them out of the features.</source>
        <translation>Die Effekte können sich nicht selbst vorhersagen. Lassen Sie sie bei den Merkmalen weg.</translation>
    </message>
    <message>
        <source>Lines that %1 lacks, and that count as average there: %2.</source>
        <translation>Linien, die in %1 fehlen und dort als Durchschnitt zählen: %2.</translation>
    </message>
    <message>
        <source>Rows that repeat a model, and are left out so that no fold sees its own test: %1.</source>
        <translation>Zeilen, die ein Modell wiederholen und entfallen, damit kein Fold seine Testdaten sieht: %1.</translation>
    </message>
    <message>
        <source>Lines left out for having no effect for this gene: %1.</source>
        <translation>Ausgelassene Linien ohne Effektwert für dieses Gen: %1.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Clusters of correlated features</source>
        <translation>Cluster korrelierter Merkmale</translation>
    </message>
    <message>
        <source>Reading the effects</source>
        <translation>Effekte werden gelesen</translation>
    </message>
    <message>
        <source>It has no effects for &quot;%1&quot;. Name one of its genes, such as: %2.</source>
        <translation>Für „%1“ gibt es keine Effekte. Geben Sie eines der enthaltenen Gene an, etwa: %2.</translation>
    </message>
    <message>
        <source>%1 needs effects that differ, in at least %2 lines that have features too. It has %3 lines. Choose another gene.</source>
        <translation>%1 braucht unterschiedliche Effekte in mindestens %2 Linien, die auch Merkmale haben. Es gibt %3 Linien. Wählen Sie ein anderes Gen.</translation>
    </message>
    <message>
        <source>Reading the features</source>
        <translation>Merkmale werden gelesen</translation>
    </message>
    <message>
        <source>Growing the forests</source>
        <translation>Forests werden trainiert</translation>
    </message>
    <message>
        <source>The forest predicts %1 no better than chance, so its importances mean little. Look at the single correlations.</source>
        <translation>Der Forest sagt %1 nicht besser als der Zufall vorher; die Wichtigkeiten besagen daher wenig. Betrachten Sie die einzelnen Korrelationen.</translation>
    </message>
    <message>
        <source>Biomarkers of %1 (r = %L2 out of fold)</source>
        <translation>Biomarker von %1 (r = %L2 out-of-fold)</translation>
    </message>
    <message>
        <source>Predictions out of fold</source>
        <translation>Out-of-fold-Vorhersagen</translation>
    </message>
    <message>
        <source>Dependencies by selectivity</source>
        <translation>Abhängigkeiten nach Selektivität</translation>
    </message>
    <message>
        <source>Accuracy out of fold</source>
        <translation>Out-of-fold-Genauigkeit</translation>
    </message>
    <message>
        <source>Find biomarkers of a dependency</source>
        <translation>Biomarker einer Abhängigkeit finden</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Ranks CRISPR dependencies by how selective they are, and predicts one from the lines&apos; expression, mutations and other features.</source>
        <translation>Ordnet CRISPR-Abhängigkeiten nach Selektivität und sagt eine aus Expression, Mutationen und anderen Merkmalen der Linien vorher.</translation>
    </message>
    <message>
        <source>Gene effects</source>
        <translation>Geneffekte</translation>
    </message>
    <message>
        <source>A table of lines and genes, such as DepMap&apos;s CRISPRGeneEffect.csv.</source>
        <translation>Eine Tabelle von Linien und Genen, etwa CRISPRGeneEffect.csv von DepMap.</translation>
    </message>
    <message>
        <source>Dependency</source>
        <translation>Abhängigkeit</translation>
    </message>
    <message>
        <source>The gene whose effect is predicted.</source>
        <translation>Das Gen, dessen Effekt vorhergesagt wird.</translation>
    </message>
    <message>
        <source>The most selective</source>
        <translation>Die selektivste</translation>
    </message>
    <message>
        <source>Further features</source>
        <translation>Weitere Merkmale</translation>
    </message>
    <message>
        <source>Tables of mutations, copy numbers or labels for the same lines.</source>
        <translation>Tabellen mit Mutationen, Kopienzahlen oder Labels derselben Linien.</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Abstammung</translation>
    </message>
    <message>
        <source>It is a feature too, and colours the plots.</source>
        <translation>Dient auch als Merkmal und färbt die Diagramme.</translation>
    </message>
    <message>
        <source>Also plot</source>
        <translation>Auch darstellen</translation>
    </message>
    <message>
        <source>Genes, separated by semicolons, whose further features can be plotted even if they are not among the leading ones.</source>
        <translation>Gene, durch Semikolons getrennt, deren weitere Merkmale sich auch dann darstellen lassen, wenn sie nicht zu den führenden gehören.</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Folds</translation>
    </message>
    <message>
        <source>Each line is predicted by a forest that has not seen its fold.</source>
        <translation>Jede Linie wird von einem Forest vorhergesagt, der ihren Fold nicht gesehen hat.</translation>
    </message>
    <message>
        <source>Features kept</source>
        <translation>Behaltene Merkmale</translation>
    </message>
    <message>
        <source>Those that follow the effect best, chosen afresh in each fold.</source>
        <translation>Die dem Effekt am besten folgen, in jedem Fold neu gewählt.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Raising it steadies the importances.</source>
        <translation>Ein höherer Wert stabilisiert die Wichtigkeiten.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is empty for &quot;%2&quot;, whose labels are to be carried over. Put the labelled data set first, or add its labels.</source>
        <translation>Die Spalte „%1“ ist leer für „%2“, dessen Labels übertragen werden sollen. Setzen Sie den gelabelten Datensatz an den Anfang oder ergänzen Sie seine Labels.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has more than %2 clusters. Choose a coarser one.</source>
        <translation>Die Spalte „%1“ hat mehr als %2 Cluster. Wählen Sie eine gröbere.</translation>
    </message>
    <message>
        <source>Cluster %1</source>
        <translation>Cluster %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no labels, so its clusters stand in for them.</source>
        <translation>„%1“ hat keine Labels; seine Cluster treten an ihre Stelle.</translation>
    </message>
    <message>
        <source>Removed axis %1</source>
        <translation>Entfernte Achse %1</translation>
    </message>
    <message>
        <source>Only %1 samples of &quot;%2&quot; are in a mutual pair, so the two sides seem to share few lineages.</source>
        <translation>Nur %1 Proben von „%2“ sind in einem wechselseitigen Paar; beide Seiten teilen wohl wenige Abstammungslinien.</translation>
    </message>
    <message>
        <source>Removed axes and their genes</source>
        <translation>Entfernte Achsen und ihre Gene</translation>
    </message>
    <message>
        <source>Loadings on the removed axes</source>
        <translation>Ladungen auf den entfernten Achsen</translation>
    </message>
    <message>
        <source>Mutual pairs</source>
        <translation>Wechselseitige Paare</translation>
    </message>
    <message>
        <source>Calling, judging and mapping</source>
        <translation>Zuordnen, Bewerten und Kartieren</translation>
    </message>
    <message>
        <source>The fit diverged, so there is no result. Check the values for outliers, or try another seed.</source>
        <translation>Der Fit ist divergiert, daher gibt es kein Ergebnis. Prüfen Sie die Werte auf Ausreißer oder versuchen Sie einen anderen Seed.</translation>
    </message>
    <message>
        <source>Asking the model</source>
        <translation>Modell wird befragt</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Reading the values</source>
        <translation>Werte werden gelesen</translation>
    </message>
    <message>
        <source>The model was fitted to raw counts, and these values are not. Give the raw counts.</source>
        <translation>Das Modell wurde an Roh-Counts angepasst, diese Werte sind aber keine. Geben Sie die Roh-Counts an.</translation>
    </message>
    <message>
        <source>The model was fitted to normalised values, and these are raw counts. Give values such as log2(TPM + 1).</source>
        <translation>Das Modell wurde an normalisierte Werte angepasst, dies sind aber Roh-Counts. Geben Sie Werte wie log2(TPM + 1) an.</translation>
    </message>
    <message>
        <source>%1, added</source>
        <translation>%1, hinzugefügt</translation>
    </message>
    <message>
        <source>Fitting the model</source>
        <translation>Modell wird angepasst</translation>
    </message>
    <message>
        <source>Added to %1</source>
        <translation>Zu %1 hinzugefügt</translation>
    </message>
    <message>
        <source>Finding the main differences</source>
        <translation>Hauptunterschiede werden gesucht</translation>
    </message>
    <message>
        <source>Aligned with %1</source>
        <translation>Aligniert mit %1</translation>
    </message>
    <message>
        <source>Reading the further matrices</source>
        <translation>Weitere Matrizen werden gelesen</translation>
    </message>
    <message>
        <source>Matching neighbours</source>
        <translation>Nachbarn werden gepaart</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; needs the network of Celligner 2. Choose that method (--method vae).</source>
        <translation>Die Einstellung „%1“ braucht das Netz von Celligner 2. Wählen Sie diese Methode (--method vae).</translation>
    </message>
    <message>
        <source>Only the network of Celligner 2 can be asked. Align again with that method.</source>
        <translation>Nur das Netz von Celligner 2 lässt sich befragen. Alignieren Sie erneut mit dieser Methode.</translation>
    </message>
    <message>
        <source>Ask about groups of</source>
        <translation>Gruppen abfragen aus</translation>
    </message>
    <message>
        <source>The column, or the selection, that holds the samples to ask about.</source>
        <translation>Die Spalte oder Auswahl mit den abzufragenden Proben.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>Abfragen</translation>
    </message>
    <message>
        <source>A group of that column.</source>
        <translation>Eine Gruppe dieser Spalte.</translation>
    </message>
    <message>
        <source>The models with the commonest call</source>
        <translation>Die Modelle mit der häufigsten Zuordnung</translation>
    </message>
    <message>
        <source>Or about these</source>
        <translation>Oder diese</translation>
    </message>
    <message>
        <source>The ids of samples, separated by semicolons.</source>
        <translation>Proben-IDs, durch Semikolons getrennt.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Another group, for the genes that differ.</source>
        <translation>Eine andere Gruppe, für die abweichenden Gene.</translation>
    </message>
    <message>
        <source>Themselves in the other data set</source>
        <translation>Sie selbst im anderen Datensatz</translation>
    </message>
    <message>
        <source>As if in</source>
        <translation>Als ob in</translation>
    </message>
    <message>
        <source>The name of the data set in which the samples are imagined.</source>
        <translation>Der Name des Datensatzes, in den die Proben gedanklich versetzt werden.</translation>
    </message>
    <message>
        <source>The labelled one, or for its own samples the next</source>
        <translation>Der gelabelte, für dessen Proben der nächste</translation>
    </message>
    <message>
        <source>Explain the label</source>
        <translation>Label erklären</translation>
    </message>
    <message>
        <source>The label whose genes are sought.</source>
        <translation>Das Label, dessen Gene gesucht werden.</translation>
    </message>
    <message>
        <source>Their commonest call</source>
        <translation>Ihre häufigste Zuordnung</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>The network (vae) mixes better, and can be asked about genes. Mutual neighbours (mnn) use no labels, and keep all genes.</source>
        <translation>Das Netz (vae) mischt besser und lässt sich zu Genen befragen. Wechselseitige Nachbarn (mnn) nutzen keine Labels und behalten alle Gene.</translation>
    </message>
    <message>
        <source>Network (Celligner 2)</source>
        <translation>Netz (Celligner 2)</translation>
    </message>
    <message>
        <source>Mutual neighbours (Celligner 1)</source>
        <translation>Wechselseitige Nachbarn (Celligner 1)</translation>
    </message>
    <message>
        <source>Data sets</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>The column that tells tumours from models, or one study from another.</source>
        <translation>Die Spalte, die Tumoren von Modellen oder Studien voneinander trennt.</translation>
    </message>
    <message>
        <source>The files that were opened</source>
        <translation>Die geöffneten Dateien</translation>
    </message>
    <message>
        <source>Labelled data set</source>
        <translation>Gelabelter Datensatz</translation>
    </message>
    <message>
        <source>The one whose labels are carried over to the others, such as the tumours.</source>
        <translation>Der, dessen Labels auf die anderen übertragen werden, etwa die Tumoren.</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>Der erste</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Such as the lineage. The other data sets&apos; labels only judge the result.</source>
        <translation>Etwa die Abstammung. Die Labels der anderen Datensätze dienen nur der Bewertung.</translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>Hinzufügen zu</translation>
    </message>
    <message>
        <source>An earlier result of the network, or its output folder. Its samples stay where they are.</source>
        <translation>Ein früheres Ergebnis des Netzes oder sein Ausgabeordner. Seine Proben bleiben an ihrem Platz.</translation>
    </message>
    <message>
        <source>Further labels</source>
        <translation>Weitere Labels</translation>
    </message>
    <message>
        <source>Columns such as the subtype, separated by semicolons, which are carried over too.</source>
        <translation>Spalten wie der Subtyp, durch Semikolons getrennt, die ebenfalls übertragen werden.</translation>
    </message>
    <message>
        <source>Judge by</source>
        <translation>Bewerten nach</translation>
    </message>
    <message>
        <source>The column with the models&apos; own labels.</source>
        <translation>Die Spalte mit den eigenen Labels der Modelle.</translation>
    </message>
    <message>
        <source>The same as the labels</source>
        <translation>Wie die Labels</translation>
    </message>
    <message>
        <source>Further matrices</source>
        <translation>Weitere Matrizen</translation>
    </message>
    <message>
        <source>Such as mutations or copy numbers, which the network reads beside the expression.</source>
        <translation>Etwa Mutationen oder Kopienzahlen, die das Netz neben der Expression liest.</translation>
    </message>
    <message>
        <source>How many of the most variable to use. Left unset, the network takes 3,000 and mutual neighbours all.</source>
        <translation>Wie viele der variabelsten verwendet werden. Ohne Angabe nimmt das Netz 3.000, wechselseitige Nachbarn nehmen alle.</translation>
    </message>
    <message>
        <source>Removed axes</source>
        <translation>Entfernte Achsen</translation>
    </message>
    <message>
        <source>How many of the axes that vary more in the tumours, as immune cells do, are removed.</source>
        <translation>Wie viele der Achsen entfernt werden, die in den Tumoren stärker variieren, etwa durch Immunzellen.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Of the network&apos;s training. Left unset, there are 600, and more for many samples.</source>
        <translation>Für das Training des Netzes. Ohne Angabe 600, bei vielen Proben mehr.</translation>
    </message>
    <message>
        <source>Align models with tumours</source>
        <translation>Modelle mit Tumoren alignieren</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Alignieren</translation>
    </message>
    <message>
        <source>Brings cell lines or other samples together with tumours, or one study with another, and calls each by its nearest.</source>
        <translation>Führt Zelllinien oder andere Proben mit Tumoren oder eine Studie mit einer anderen zusammen und ordnet jede Probe nach ihren Nachbarn zu.</translation>
    </message>
    <message>
        <source>None of the aligned samples is &quot;%1&quot;. Ask about others.</source>
        <translation>Keine der alignierten Proben ist „%1“. Fragen Sie andere ab.</translation>
    </message>
    <message>
        <source>The fitted model is damaged. Fit it again.</source>
        <translation>Das angepasste Modell ist beschädigt. Passen Sie es erneut an.</translation>
    </message>
    <message>
        <source>data set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 als %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>%1 as %2, against as they are</source>
        <translation>%1 als %2, gegen den Istzustand</translation>
    </message>
    <message>
        <source>Genes that speak for &quot;%1&quot; in %2</source>
        <translation>Gene, die in %2 für „%1“ sprechen</translation>
    </message>
    <message>
        <source>How the explanation adds up</source>
        <translation>Woraus sich die Erklärung ergibt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has fewer than three samples, which is too few to tell its own offset from their biology. Add more, or leave it out.</source>
        <translation>„%1“ hat weniger als drei Proben, zu wenige, um den Versatz des Datensatzes von ihrer Biologie zu trennen. Ergänzen Sie Proben oder lassen Sie ihn weg.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has only %2 samples. Each data set is centred, so what they have in common, such as one lineage, is taken for the offset of the data set. Do not rely on their calls.</source>
        <translation>„%1“ hat nur %2 Proben. Jeder Datensatz wird zentriert; was ihnen gemeinsam ist, etwa eine Abstammung, gilt daher als Versatz des Datensatzes. Verlassen Sie sich nicht auf ihre Zuordnungen.</translation>
    </message>
    <message>
        <source>There is only one data set to align. Open the tumours and the models together, or name the column that parts them (--split-by).</source>
        <translation>Es gibt nur einen Datensatz zum Alignieren. Öffnen Sie Tumoren und Modelle zusammen oder geben Sie die trennende Spalte an (--split-by).</translation>
    </message>
    <message>
        <source>At most %1 data sets and %L2 samples or cells can be aligned. Choose fewer.</source>
        <translation>Höchstens %1 Datensätze und %L2 Proben oder Zellen lassen sich alignieren. Wählen Sie weniger.</translation>
    </message>
    <message>
        <source>Samples or cells left out for being empty, or in no data set: %L1.</source>
        <translation>Ausgelassene Proben oder Zellen, die leer oder in keinem Datensatz sind: %L1.</translation>
    </message>
    <message>
        <source>The samples of &quot;%1&quot; are all the same, so there is nothing to align. Check that file.</source>
        <translation>Die Proben von „%1“ sind alle gleich; es gibt nichts zu alignieren. Prüfen Sie diese Datei.</translation>
    </message>
    <message>
        <source>The data sets share only %1 genes that vary, and at least %2 are needed. Check that they name their genes in the same way.</source>
        <translation>Die Datensätze teilen nur %1 variable Gene; nötig sind mindestens %2. Prüfen Sie, ob sie Gene gleich benennen.</translation>
    </message>
    <message>
        <source>The data sets share only %1 genes that vary, so the alignment is rough.</source>
        <translation>Die Datensätze teilen nur %1 variable Gene; das Alignment ist daher grob.</translation>
    </message>
    <message>
        <source>It lacks %1 of the model&apos;s %2 genes, and at least half are needed. Check how its genes are named, or align it with the reference afresh.</source>
        <translation>Es fehlen %1 der %2 Gene des Modells; mindestens die Hälfte ist nötig. Prüfen Sie die Gennamen oder alignieren Sie neu mit der Referenz.</translation>
    </message>
    <message>
        <source>Genes of the model that the data lack, and that are masked: %1 of %2.</source>
        <translation>Gene des Modells, die in den Daten fehlen und maskiert werden: %1 von %2.</translation>
    </message>
    <message>
        <source>Fitted model</source>
        <translation>Angepasstes Modell</translation>
    </message>
    <message>
        <source>No close cell</source>
        <translation>Keine nahe Zelle</translation>
    </message>
    <message>
        <source>No close tumour</source>
        <translation>Kein naher Tumor</translation>
    </message>
    <message>
        <source>%L1 of %L2 samples resemble nothing in &quot;%3&quot;, so the two sides seem to share few lineages.</source>
        <translation>%L1 von %L2 Proben ähneln nichts in „%3“; beide Seiten teilen wohl wenige Abstammungslinien.</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Zuordnungen</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Nearest labelled samples of each model</source>
        <translation>Nächste gelabelte Proben jedes Modells</translation>
    </message>
    <message>
        <source>Best models for each type</source>
        <translation>Beste Modelle je Typ</translation>
    </message>
    <message>
        <source>The two sides share few lineages: %L1 of %L2 samples have a label that &quot;%3&quot; lacks (%4). They cannot be called right, and they make the others&apos; calls worse.</source>
        <translation>Beide Seiten teilen wenige Abstammungslinien: %L1 von %L2 Proben haben ein Label, das in „%3“ fehlt (%4). Sie lassen sich nicht richtig zuordnen und verschlechtern die übrigen Zuordnungen.</translation>
    </message>
    <message>
        <source>%L1 of %L2 samples have a label that &quot;%3&quot; lacks (%4), so they cannot be called right.</source>
        <translation>%L1 von %L2 Proben haben ein Label, das in „%3“ fehlt (%4), und lassen sich daher nicht richtig zuordnen.</translation>
    </message>
    <message>
        <source>Labelled samples (rows) as their neighbours call them</source>
        <translation>Gelabelte Proben (Zeilen), nach ihren Nachbarn zugeordnet</translation>
    </message>
    <message>
        <source>Own labels (rows) against calls</source>
        <translation>Eigene Labels (Zeilen) gegen Zuordnungen</translation>
    </message>
    <message>
        <source>scIB metrics (1 is best)</source>
        <translation>scIB-Metriken (1 ist am besten)</translation>
    </message>
    <message>
        <source>Aligned coordinates</source>
        <translation>Alignierte Koordinaten</translation>
    </message>
    <message>
        <source>The saved model&apos;s samples</source>
        <translation>Proben des gespeicherten Modells</translation>
    </message>
    <message>
        <source>Before alignment</source>
        <translation>Vor dem Alignment</translation>
    </message>
    <message>
        <source>After alignment</source>
        <translation>Nach dem Alignment</translation>
    </message>
    <message>
        <source>Finding the top genes</source>
        <translation>Top-Gene werden gesucht</translation>
    </message>
    <message>
        <source>Scoring doublets</source>
        <translation>Dubletten werden bewertet</translation>
    </message>
    <message>
        <source>The values are not raw counts, so they were not normalised again and doublets were not scored.</source>
        <translation>Die Werte sind keine Roh-Counts; sie wurden daher nicht erneut normalisiert und Dubletten nicht bewertet.</translation>
    </message>
    <message>
        <source>Doublet score</source>
        <translation>Dubletten-Score</translation>
    </message>
    <message>
        <source>Cells left out as likely doublets: %1.</source>
        <translation>Als wahrscheinliche Dubletten ausgelassene Zellen: %1.</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>Nachbarn werden gesucht</translation>
    </message>
    <message>
        <source>UMAP</source>
        <translation>UMAP</translation>
    </message>
    <message>
        <source>UMAP in 3D</source>
        <translation>UMAP in 3D</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>Hauptkomponenten</translation>
    </message>
    <message>
        <source>Earlier edits of these clusters cannot be changed. Undo them, or cluster again.</source>
        <translation>Frühere Änderungen dieser Cluster lassen sich nicht bearbeiten. Machen Sie sie rückgängig oder clustern Sie neu.</translation>
    </message>
    <message>
        <source>Cluster cells</source>
        <translation>Zellen clustern</translation>
    </message>
    <message>
        <source>Leiden and UMAP</source>
        <translation>Leiden und UMAP</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Leaves out poor cells, groups the others by their expression, lays them out on a map, and finds each cluster&apos;s top genes.</source>
        <translation>Lässt schlechte Zellen aus, gruppiert die übrigen nach Expression, ordnet sie auf einer Karte an und findet die Top-Gene jedes Clusters.</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Raising it gives more and smaller clusters.</source>
        <translation>Ein höherer Wert ergibt mehr und kleinere Cluster.</translation>
    </message>
    <message>
        <source>Fewest genes</source>
        <translation>Min. Genzahl</translation>
    </message>
    <message>
        <source>Cells with fewer are left out. Left unset, only those far below the rest are.</source>
        <translation>Zellen mit weniger werden ausgelassen. Ohne Angabe nur solche weit unter den übrigen.</translation>
    </message>
    <message>
        <source>Most mitochondrial</source>
        <translation>Max. mitochondrial</translation>
    </message>
    <message>
        <source>Cells with a higher percentage of such counts are left out. Left unset, it is 20, or more if that is usual here.</source>
        <translation>Zellen mit höherem Prozentsatz solcher Counts werden ausgelassen. Ohne Angabe 20, oder mehr, wenn das hier üblich ist.</translation>
    </message>
    <message>
        <source>Highest doublet score</source>
        <translation>Max. Dubletten-Score</translation>
    </message>
    <message>
        <source>Cells that score higher are left out; 0.3 is a fair limit. At 1, all are kept.</source>
        <translation>Zellen mit höherem Score werden ausgelassen; 0.3 ist eine gute Grenze. Bei 1 bleiben alle.</translation>
    </message>
    <message>
        <source>More keep finer differences, and more noise.</source>
        <translation>Mehr erhalten feinere Unterschiede und mehr Rauschen.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Raising it favours broad groups over rare ones.</source>
        <translation>Ein höherer Wert begünstigt große Gruppen gegenüber seltenen.</translation>
    </message>
    <message>
        <source>Made in order: merge=1+2 joins clusters, and split=3 clusters the cells of one again.</source>
        <translation>Der Reihe nach: merge=1+2 vereint Cluster, split=3 clustert die Zellen eines Clusters neu.</translation>
    </message>
    <message>
        <source>There is no cluster &quot;%1&quot;. Name one of these: %2.</source>
        <translation>Es gibt keinen Cluster „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an edit of clusters. Write merge=1+2 or split=3.</source>
        <translation>„%1“ ist keine Clusteränderung. Schreiben Sie merge=1+2 oder split=3.</translation>
    </message>
    <message>
        <source>Cluster %1 has fewer than %2 cells, too few to split.</source>
        <translation>Cluster %1 hat weniger als %2 Zellen, zu wenige zum Teilen.</translation>
    </message>
    <message>
        <source>Cells left out for having fewer than %L1 genes: %2.</source>
        <translation>Ausgelassene Zellen mit weniger als %L1 Genen: %2.</translation>
    </message>
    <message>
        <source>Cells left out for being over %L1% mitochondrial: %2.</source>
        <translation>Ausgelassene Zellen mit über %L1% mitochondrialem Anteil: %2.</translation>
    </message>
    <message>
        <source>Clusters and their top genes</source>
        <translation>Cluster und ihre Top-Gene</translation>
    </message>
    <message>
        <source>Top genes of each cluster</source>
        <translation>Top-Gene jedes Clusters</translation>
    </message>
    <message>
        <source>A column of technical batches, such as the protocol. Differences between them are taken out.</source>
        <translation>Eine Spalte technischer Batches, etwa das Protokoll. Unterschiede zwischen ihnen werden herausgerechnet.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>How many of the most variable genes to use. More show finer differences, and more noise.</source>
        <translation>Wie viele der variabelsten Gene verwendet werden. Mehr zeigen feinere Unterschiede und mehr Rauschen.</translation>
    </message>
    <message>
        <source>Fewer than three genes differ between these cells, so there is nothing to map. Check that the right matrix was opened.</source>
        <translation>Weniger als drei Gene unterscheiden sich zwischen diesen Zellen; es gibt nichts zu kartieren. Prüfen Sie, ob die richtige Matrix geöffnet wurde.</translation>
    </message>
    <message>
        <source>Only %1 cells are left to work with, and at least %2 are needed. Choose more cells, or loosen the quality limits.</source>
        <translation>Es bleiben nur %1 Zellen; nötig sind mindestens %2. Wählen Sie mehr Zellen oder lockern Sie die Qualitätsgrenzen.</translation>
    </message>
    <message>
        <source>Cells left out for having no counts: %1.</source>
        <translation>Ausgelassene Zellen ohne Counts: %1.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has %2 values, too many for batches. Choose one that many cells share.</source>
        <translation>Die Spalte „%1“ hat %2 Werte, zu viele für Batches. Wählen Sie eine, deren Werte viele Zellen teilen.</translation>
    </message>
    <message>
        <source>Its values are scaled (some are negative), but %1 needs raw counts.</source>
        <translation>Die Werte sind skaliert (einige negativ), aber %1 braucht Roh-Counts.</translation>
    </message>
    <message>
        <source>Its values are normalised (not whole numbers), but %1 needs raw counts.</source>
        <translation>Die Werte sind normalisiert (keine ganzen Zahlen), aber %1 braucht Roh-Counts.</translation>
    </message>
    <message>
        <source>Open the raw counts, such as a filtered_feature_bc_matrix or the layer that holds them.</source>
        <translation>Öffnen Sie die Roh-Counts, etwa eine filtered_feature_bc_matrix oder den Layer, der sie enthält.</translation>
    </message>
    <message>
        <source>Its values are scaled or logged (some are negative), but %1 needs amounts. Open the counts, or normalised values.</source>
        <translation>Die Werte sind skaliert oder logarithmiert (einige negativ), aber %1 braucht Mengen. Öffnen Sie die Counts oder normalisierte Werte.</translation>
    </message>
    <message>
        <source>Cells or samples left out for having no &quot;%1&quot;: %L2.</source>
        <translation>Ausgelassene Zellen oder Proben ohne „%1“: %L2.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is empty for these cells. Choose another.</source>
        <translation>Die Spalte „%1“ ist für diese Zellen leer. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has only one cluster, and markers tell clusters apart. Choose another.</source>
        <translation>Die Spalte „%1“ hat nur einen Cluster, Marker unterscheiden aber Cluster. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>A and B are both &quot;%1&quot;. Choose two different groups.</source>
        <translation>A und B sind beide „%1“. Wählen Sie zwei verschiedene Gruppen.</translation>
    </message>
    <message>
        <source>No group of &quot;%1&quot; was chosen, so B is all the rest.</source>
        <translation>Keine Gruppe von „%1“ gewählt; B ist daher der ganze Rest.</translation>
    </message>
    <message>
        <source>Spots or cells that are in both groups were left out: %1.</source>
        <translation>Spots oder Zellen in beiden Gruppen wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Each group needs at least %1 spots or cells that are not in the other (%2: %3; %4: %5). Choose larger groups.</source>
        <translation>Jede Gruppe braucht mindestens %1 Spots oder Zellen, die nicht in der anderen sind (%2: %3; %4: %5). Wählen Sie größere Gruppen.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has %2 values, and the limit for replicates is %3. Choose the column that names the samples.</source>
        <translation>Die Spalte „%1“ hat %2 Werte; die Grenze für Replikate ist %3. Wählen Sie die Spalte mit den Probennamen.</translation>
    </message>
    <message>
        <source>%1; positive means higher in %2</source>
        <translation>%1; positiv heißt höher in %2</translation>
    </message>
    <message>
        <source>Groups from</source>
        <translation>Gruppen aus</translation>
    </message>
    <message>
        <source>The labels that put spots or cells into groups.</source>
        <translation>Die Labels, die Spots oder Zellen in Gruppen einteilen.</translation>
    </message>
    <message>
        <source>Group A</source>
        <translation>Gruppe A</translation>
    </message>
    <message>
        <source>Genes that are higher in this group get positive scores.</source>
        <translation>In dieser Gruppe höhere Gene erhalten positive Scores.</translation>
    </message>
    <message>
        <source>Group B</source>
        <translation>Gruppe B</translation>
    </message>
    <message>
        <source>The group to compare it with. Left unset, it is all the rest, labelled or not.</source>
        <translation>Die Vergleichsgruppe. Ohne Angabe der ganze Rest, mit oder ohne Label.</translation>
    </message>
    <message>
        <source>All the rest</source>
        <translation>Alle übrigen</translation>
    </message>
    <message>
        <source>Group B from</source>
        <translation>Gruppe B aus</translation>
    </message>
    <message>
        <source>Other labels to take group B from. Spots or cells in both groups are left out.</source>
        <translation>Andere Labels für Gruppe B. Spots oder Zellen in beiden Gruppen werden ausgelassen.</translation>
    </message>
    <message>
        <source>The same as A</source>
        <translation>Wie A</translation>
    </message>
    <message>
        <source>Replicates</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>Compare groups</source>
        <translation>Gruppen vergleichen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Tests every gene for a difference between two groups of spots or cells.</source>
        <translation>Testet jedes Gen auf einen Unterschied zwischen zwei Gruppen von Spots oder Zellen.</translation>
    </message>
    <message>
        <source>The list &quot;%1&quot; has more than %2 genes. Give a shorter one.</source>
        <translation>Die Liste „%1“ hat mehr als %2 Gene. Geben Sie eine kürzere an.</translation>
    </message>
    <message>
        <source>No list here has two genes that are in the data. Check the names and the species.</source>
        <translation>Keine Liste hat zwei Gene, die in den Daten vorkommen. Prüfen Sie Namen und Spezies.</translation>
    </message>
    <message>
        <source>Orienting the map</source>
        <translation>Karte wird ausgerichtet</translation>
    </message>
    <message>
        <source>Following the paths</source>
        <translation>Pfade werden verfolgt</translation>
    </message>
    <message>
        <source>Scoring disruption</source>
        <translation>Störung wird bewertet</translation>
    </message>
    <message>
        <source>Measuring coordination</source>
        <translation>Koordination wird gemessen</translation>
    </message>
    <message>
        <source>Coordination of gene lists</source>
        <translation>Koordination von Genlisten</translation>
    </message>
    <message>
        <source>Decipher map</source>
        <translation>Decipher-Karte</translation>
    </message>
    <message>
        <source>Genes of each axis</source>
        <translation>Gene jeder Achse</translation>
    </message>
    <message>
        <source>Labels that go with each axis</source>
        <translation>Zu jeder Achse passende Labels</translation>
    </message>
    <message>
        <source>Ordering and divergence</source>
        <translation>Ordnung und Divergenz</translation>
    </message>
    <message>
        <source>&quot;%1&quot; crosses a gap with no cells, so the order across it is a guess.</source>
        <translation>„%1“ kreuzt eine Lücke ohne Zellen; die Reihenfolge dort ist geraten.</translation>
    </message>
    <message>
        <source>Points of the paths</source>
        <translation>Punkte der Pfade</translation>
    </message>
    <message>
        <source>Pseudotime of each cell</source>
        <translation>Pseudozeit jeder Zelle</translation>
    </message>
    <message>
        <source>Pseudotime</source>
        <translation>Pseudozeit</translation>
    </message>
    <message>
        <source>Genes along the paths</source>
        <translation>Gene entlang der Pfade</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; have too few cells at the same times to be compared.</source>
        <translation>„%1“ und „%2“ haben für einen Vergleich zu wenige Zellen zu denselben Zeiten.</translation>
    </message>
    <message>
        <source>Disrupted genes</source>
        <translation>Gestörte Gene</translation>
    </message>
    <message>
        <source>Basic shapes of the gene curves</source>
        <translation>Grundformen der Genkurven</translation>
    </message>
    <message>
        <source>Decipher</source>
        <translation>Decipher</translation>
    </message>
    <message>
        <source>Some barcodes occur in several samples, so they cannot be paired with one ATAC file. Give each cell an id of its own in both.</source>
        <translation>Einige Barcodes kommen in mehreren Proben vor und lassen sich nicht mit einer ATAC-Datei paaren. Geben Sie jeder Zelle in beiden eine eigene ID.</translation>
    </message>
    <message>
        <source>Its barcodes match only %1 of the cells, which have ids such as &quot;%2&quot;. Give the fragments of these cells.</source>
        <translation>Die Barcodes passen nur zu %1 der Zellen, die IDs wie „%2“ haben. Geben Sie die Fragmente dieser Zellen an.</translation>
    </message>
    <message>
        <source>Cells left out for having no ATAC counts: %L1.</source>
        <translation>Ausgelassene Zellen ohne ATAC-Counts: %L1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path. Write COLUMN=START:END, or gene=START:END for two marker genes.</source>
        <translation>„%1“ ist kein Pfad. Schreiben Sie COLUMN=START:END oder für zwei Markergene gene=START:END.</translation>
    </message>
    <message>
        <source>There is no cell on the map in row &quot;%1&quot;. Rows are counted from 1.</source>
        <translation>In Zeile „%1“ steht keine Zelle der Karte. Zeilen zählen ab 1.</translation>
    </message>
    <message>
        <source>Path %1</source>
        <translation>Pfad %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>No cell on the map is in &quot;%1&quot;. Choose another group.</source>
        <translation>Keine Zelle der Karte ist in „%1“. Wählen Sie eine andere Gruppe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts where it ends. Choose an end that lies elsewhere on the map.</source>
        <translation>„%1“ beginnt, wo er endet. Wählen Sie ein Ende an anderer Stelle der Karte.</translation>
    </message>
    <message>
        <source>At most %1 paths and %1 conditions can be followed at once. Choose fewer.</source>
        <translation>Höchstens %1 Pfade und %1 Bedingungen lassen sich zugleich verfolgen. Wählen Sie weniger.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>No condition has cells at both ends of &quot;%1&quot;, so it runs through the cells of all.</source>
        <translation>Keine Bedingung hat Zellen an beiden Enden von „%1“; der Pfad verläuft daher durch die Zellen aller.</translation>
    </message>
    <message>
        <source>Only %1 has cells at both ends of &quot;%2&quot;.</source>
        <translation>Nur %1 hat Zellen an beiden Enden von „%2“.</translation>
    </message>
    <message>
        <source>The batches of &quot;%1&quot; each hold one &quot;%2&quot;, so correcting for them also takes the difference between conditions off the map. Fit again without it.</source>
        <translation>Die Batches von „%1“ enthalten je nur ein „%2“; ihre Korrektur entfernt daher auch den Unterschied der Bedingungen aus der Karte. Wiederholen Sie den Fit ohne sie.</translation>
    </message>
    <message>
        <source>Laying out a start</source>
        <translation>Startanordnung wird erstellt</translation>
    </message>
    <message>
        <source>Loss per cell</source>
        <translation>Verlust je Zelle</translation>
    </message>
    <message>
        <source>The fit diverged, so there is no result. Lower the learning rate, or try another seed.</source>
        <translation>Der Fit ist divergiert, daher gibt es kein Ergebnis. Senken Sie die Lernrate oder versuchen Sie einen anderen Seed.</translation>
    </message>
    <message>
        <source>Stability over seeds</source>
        <translation>Stabilität über Seeds</translation>
    </message>
    <message>
        <source>Trajectories (stability %L1)</source>
        <translation>Trajektorien (Stabilität %L1)</translation>
    </message>
    <message>
        <source>Other seeds give other maps: their distances agree at only %L1. Trust which cells are neighbours, but not where groups lie.</source>
        <translation>Andere Seeds ergeben andere Karten: Ihre Abstände stimmen nur zu %L1 überein. Verlässlich ist, welche Zellen benachbart sind, nicht aber, wo Gruppen liegen.</translation>
    </message>
    <message>
        <source>Trajectories</source>
        <translation>Trajektorien</translation>
    </message>
    <message>
        <source>Reading the chromatin</source>
        <translation>Chromatin wird gelesen</translation>
    </message>
    <message>
        <source>Decipher map of the RNA alone</source>
        <translation>Decipher-Karte nur der RNA</translation>
    </message>
    <message>
        <source>UMAP beside Decipher</source>
        <translation>UMAP neben Decipher</translation>
    </message>
    <message>
        <source>Principal components beside Decipher</source>
        <translation>Hauptkomponenten neben Decipher</translation>
    </message>
    <message>
        <source>Map trajectories</source>
        <translation>Trajektorien kartieren</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Lays cells out on a map that can be decoded, follows paths through it, and finds the genes that differ between them.</source>
        <translation>Ordnet Zellen auf einer dekodierbaren Karte an, verfolgt Pfade darin und findet die Gene, die sich zwischen ihnen unterscheiden.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Such as healthy and diseased. Each gets its own path. The model never sees it.</source>
        <translation>Etwa gesund und krank. Jede erhält einen eigenen Pfad. Das Modell sieht sie nie.</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>Links nach rechts</translation>
    </message>
    <message>
        <source>A column, such as the stage or the day, that the first axis is turned to follow.</source>
        <translation>Eine Spalte wie Stadium oder Tag, nach der die erste Achse gedreht wird.</translation>
    </message>
    <message>
        <source>As fitted</source>
        <translation>Wie angepasst</translation>
    </message>
    <message>
        <source>Paired ATAC</source>
        <translation>Gepaartes ATAC</translation>
    </message>
    <message>
        <source>The same cells&apos; fragments, or a matrix with their peaks. The map is then shared by both.</source>
        <translation>Fragmente derselben Zellen oder eine Matrix ihrer Peaks. Die Karte gilt dann für beides.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>A sharp start keeps cell types apart. A continuous one suits a single gradual process.</source>
        <translation>Ein scharfer Start hält Zelltypen getrennt. Ein kontinuierlicher passt zu einem einzelnen allmählichen Prozess.</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Scharf</translation>
    </message>
    <message>
        <source>Continuous</source>
        <translation>Kontinuierlich</translation>
    </message>
    <message>
        <source>Bottom to top</source>
        <translation>Unten nach oben</translation>
    </message>
    <message>
        <source>A column that the second axis is turned to follow.</source>
        <translation>Eine Spalte, nach der die zweite Achse gedreht wird.</translation>
    </message>
    <message>
        <source>The condition, if there are two</source>
        <translation>Die Bedingung, falls es zwei gibt</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>COLUMN=START:END between two groups, or gene=START:END between two marker genes. In the window, paths can also be clicked or drawn.</source>
        <translation>COLUMN=START:END zwischen zwei Gruppen oder gene=START:END zwischen zwei Markergenen. Im Fenster lassen sich Pfade auch klicken oder zeichnen.</translation>
    </message>
    <message>
        <source>Coordination of</source>
        <translation>Koordination von</translation>
    </message>
    <message>
        <source>Gene lists, such as transcription factors, whose correlations are compared between paths.</source>
        <translation>Genlisten, etwa Transkriptionsfaktoren, deren Korrelationen zwischen Pfaden verglichen werden.</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Fits</translation>
    </message>
    <message>
        <source>The first is kept. The others, with other seeds, tell how stable its map is.</source>
        <translation>Der erste wird behalten. Die übrigen, mit anderen Seeds, zeigen, wie stabil seine Karte ist.</translation>
    </message>
    <message>
        <source>Weight of the prior</source>
        <translation>Gewicht des Priors</translation>
    </message>
    <message>
        <source>Raising it packs the map tighter and blurs small branches.</source>
        <translation>Ein höherer Wert verdichtet die Karte und verwischt kleine Äste.</translation>
    </message>
    <message>
        <source>Each takes 64 cells. Left unset, there are at least 1,000, and more for many cells.</source>
        <translation>Jeder nimmt 64 Zellen. Ohne Angabe mindestens 1.000, bei vielen Zellen mehr.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Raising it learns faster, and may make the fit diverge.</source>
        <translation>Ein höherer Wert lernt schneller, kann den Fit aber divergieren lassen.</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>Prior</translation>
    </message>
    <message>
        <source>Counting the cells</source>
        <translation>Zellen werden gezählt</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>Interaktionen</translation>
    </message>
    <message>
        <source>Samples, by %1</source>
        <translation>Proben nach %1</translation>
    </message>
    <message>
        <source>Finding ligands and receptors</source>
        <translation>Liganden und Rezeptoren werden gesucht</translation>
    </message>
    <message>
        <source>Ligand-receptor pairs</source>
        <translation>Ligand-Rezeptor-Paare</translation>
    </message>
    <message>
        <source>Time course</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>No ligand-receptor pair is raised in these types, so the prior allows every edge.</source>
        <translation>Kein Ligand-Rezeptor-Paar ist in diesen Typen erhöht; der Prior lässt daher jede Kante zu.</translation>
    </message>
    <message>
        <source>Scores behind the prior</source>
        <translation>Scores hinter dem Prior</translation>
    </message>
    <message>
        <source>%1 Left unset, it is chosen from the data.</source>
        <translation>%1 Ohne Angabe aus den Daten bestimmt.</translation>
    </message>
    <message>
        <source>Follow a time course</source>
        <translation>Zeitverlauf verfolgen</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>Fits a curve to each cell type over time, and estimates how the types go with each other. These are associations, not causes.</source>
        <translation>Passt jedem Zelltyp eine Zeitkurve an und schätzt, wie die Typen zusammenhängen. Dies sind Assoziationen, keine Ursachen.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Numbers, texts such as day 7, or dates.</source>
        <translation>Zahlen, Texte wie day 7 oder Datumsangaben.</translation>
    </message>
    <message>
        <source>Cell type</source>
        <translation>Zelltyp</translation>
    </message>
    <message>
        <source>For cells, or a table with a row for each sample and type.</source>
        <translation>Für Zellen oder eine Tabelle mit einer Zeile je Probe und Typ.</translation>
    </message>
    <message>
        <source>Which types may act on which: a row for each target, a column for each source. Without a file, ligands and receptors decide if there are cells, and otherwise all may.</source>
        <translation>Welche Typen auf welche wirken dürfen: eine Zeile je Ziel, eine Spalte je Quelle. Ohne Datei entscheiden Liganden und Rezeptoren, falls Zellen vorliegen; sonst dürfen alle.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>What tells apart the samples of one time.</source>
        <translation>Was die Proben eines Zeitpunkts unterscheidet.</translation>
    </message>
    <message>
        <source>Second axis</source>
        <translation>Zweite Achse</translation>
    </message>
    <message>
        <source>A number to draw beside the curves, such as the tumour burden.</source>
        <translation>Eine Zahl, die neben den Kurven gezeichnet wird, etwa die Tumorlast.</translation>
    </message>
    <message>
        <source>Number of cells</source>
        <translation>Zellzahl</translation>
    </message>
    <message>
        <source>For a table, the column with each sample&apos;s total.</source>
        <translation>Bei einer Tabelle die Spalte mit der Gesamtzahl jeder Probe.</translation>
    </message>
    <message>
        <source>Count or proportion</source>
        <translation>Anzahl oder Anteil</translation>
    </message>
    <message>
        <source>For a table with a row for each sample and type.</source>
        <translation>Für eine Tabelle mit einer Zeile je Probe und Typ.</translation>
    </message>
    <message>
        <source>Columns of types</source>
        <translation>Spalten der Typen</translation>
    </message>
    <message>
        <source>For a table with a column for each type; separated by semicolons.</source>
        <translation>Für eine Tabelle mit einer Spalte je Typ; durch Semikolons getrennt.</translation>
    </message>
    <message>
        <source>All other numbers</source>
        <translation>Alle übrigen Zahlen</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>The values are not abundances, and are used as they are.</source>
        <translation>Die Werte sind keine Häufigkeiten und werden unverändert verwendet.</translation>
    </message>
    <message>
        <source>A table with the columns ligand and receptor.</source>
        <translation>Eine Tabelle mit den Spalten ligand und receptor.</translation>
    </message>
    <message>
        <source>Well-known pairs</source>
        <translation>Bekannte Paare</translation>
    </message>
    <message>
        <source>Allow every edge</source>
        <translation>Jede Kante zulassen</translation>
    </message>
    <message>
        <source>Leaves ligands and receptors out of the prior.</source>
        <translation>Lässt Liganden und Rezeptoren im Prior weg.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>The score, such as the number of pairs, that allows an edge. Left unset, it is the median of those above zero.</source>
        <translation>Der Score, etwa die Zahl der Paare, der eine Kante zulässt. Ohne Angabe der Median der Werte über null.</translation>
    </message>
    <message>
        <source>Edits of the prior</source>
        <translation>Änderungen am Prior</translation>
    </message>
    <message>
        <source>SOURCE&gt;TARGET=1 allows an edge, and =0 rules it out.</source>
        <translation>SOURCE&gt;TARGET=1 lässt eine Kante zu, =0 schließt sie aus.</translation>
    </message>
    <message>
        <source>Weigh by cells</source>
        <translation>Nach Zellen gewichten</translation>
    </message>
    <message>
        <source>Lets samples with few cells count for less.</source>
        <translation>Proben mit wenigen Zellen zählen weniger.</translation>
    </message>
    <message>
        <source>At the samples&apos; times</source>
        <translation>Zu den Probenzeiten</translation>
    </message>
    <message>
        <source>Reports there, and not at 100 even times.</source>
        <translation>Berichtet dort statt zu 100 gleichmäßig verteilten Zeiten.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ziehungen</translation>
    </message>
    <message>
        <source>More give steadier intervals, and take longer.</source>
        <translation>Mehr ergeben stabilere Intervalle und dauern länger.</translation>
    </message>
    <message>
        <source>Curves: length</source>
        <translation>Kurven: Länge</translation>
    </message>
    <message>
        <source>Over how much time a curve changes.</source>
        <translation>Über welche Zeitspanne sich eine Kurve ändert.</translation>
    </message>
    <message>
        <source>Curves: variance</source>
        <translation>Kurven: Varianz</translation>
    </message>
    <message>
        <source>How far it does.</source>
        <translation>Wie stark sie sich ändert.</translation>
    </message>
    <message>
        <source>Curves: noise</source>
        <translation>Kurven: Rauschen</translation>
    </message>
    <message>
        <source>How far samples lie from it.</source>
        <translation>Wie weit Proben von ihr abweichen.</translation>
    </message>
    <message>
        <source>Edges: length</source>
        <translation>Kanten: Länge</translation>
    </message>
    <message>
        <source>Over how much time an edge changes.</source>
        <translation>Über welche Zeitspanne sich eine Kante ändert.</translation>
    </message>
    <message>
        <source>Edges: variance</source>
        <translation>Kanten: Varianz</translation>
    </message>
    <message>
        <source>How strong edges may be.</source>
        <translation>Wie stark Kanten sein dürfen.</translation>
    </message>
    <message>
        <source>Edges: jitter</source>
        <translation>Kanten: Jitter</translation>
    </message>
    <message>
        <source>How far an edge differs from sample to sample.</source>
        <translation>Wie stark eine Kante von Probe zu Probe schwankt.</translation>
    </message>
    <message>
        <source>Edges: noise</source>
        <translation>Kanten: Rauschen</translation>
    </message>
    <message>
        <source>How far samples lie from what the edges predict.</source>
        <translation>Wie weit Proben von der Vorhersage der Kanten abweichen.</translation>
    </message>
    <message>
        <source>Fitting the curves</source>
        <translation>Kurven werden angepasst</translation>
    </message>
    <message>
        <source>Sampling the interactions</source>
        <translation>Interaktionen werden gesampelt</translation>
    </message>
    <message>
        <source>Weighing the evidence</source>
        <translation>Evidenz wird abgewogen</translation>
    </message>
    <message>
        <source>These types do not change, and so have no edges: %1.</source>
        <translation>Diese Typen ändern sich nicht und haben daher keine Kanten: %1.</translation>
    </message>
    <message>
        <source>The prior allows no edge into these types, so they have only their curves: %1.</source>
        <translation>Der Prior lässt keine Kante zu diesen Typen zu; sie haben nur ihre Kurven: %1.</translation>
    </message>
    <message>
        <source>Some types have as many possible sources as there are samples, so their edges cannot be told apart. Narrow the prior.</source>
        <translation>Einige Typen haben so viele mögliche Quellen, wie es Proben gibt; ihre Kanten sind nicht unterscheidbar. Engen Sie den Prior ein.</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Strongest edges so far</source>
        <translation>Bisher stärkste Kanten</translation>
    </message>
    <message>
        <source>The numbers of cells are not given, so all samples count alike, and as %L1 cells in the test of support.</source>
        <translation>Die Zellzahlen fehlen; alle Proben zählen daher gleich, im Evidenztest als %L1 Zellen.</translation>
    </message>
    <message>
        <source>The data are too few to support any edge. That takes at least three types, five times, and smooth changes beyond the scatter of the samples.</source>
        <translation>Die Daten reichen nicht, um eine Kante zu stützen. Nötig sind mindestens drei Typen, fünf Zeitpunkte und glatte Änderungen über die Streuung der Proben hinaus.</translation>
    </message>
    <message>
        <source>Associations</source>
        <translation>Assoziationen</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Associations over time</source>
        <translation>Assoziationen über die Zeit</translation>
    </message>
    <message>
        <source>Smoothness and noise</source>
        <translation>Glätte und Rauschen</translation>
    </message>
    <message>
        <source>No column is named as times are. Choose the one that holds them.</source>
        <translation>Kein Spaltenname deutet auf Zeiten. Wählen Sie die Spalte, die sie enthält.</translation>
    </message>
    <message>
        <source>No column is named as cell types are. Choose the one that holds them.</source>
        <translation>Kein Spaltenname deutet auf Zelltypen. Wählen Sie die Spalte, die sie enthält.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds &quot;%2&quot;, which is not a number. Correct it, or leave the cell empty.</source>
        <translation>Die Spalte „%1“ enthält „%2“, was keine Zahl ist. Korrigieren Sie dies oder lassen Sie das Feld leer.</translation>
    </message>
    <message>
        <source>It has %1 cell types, and from 2 to %2 are needed. Name the columns or the labels that hold them.</source>
        <translation>Es gibt %1 Zelltypen; nötig sind 2 bis %2. Geben Sie die Spalten oder Labels an, die sie enthalten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has two rows at the time %2. Choose the column that tells the samples apart.</source>
        <translation>„%1“ hat zwei Zeilen zur Zeit %2. Wählen Sie die Spalte, die die Proben unterscheidet.</translation>
    </message>
    <message>
        <source>Rows or cells left out for having no time or no type: %1.</source>
        <translation>Ausgelassene Zeilen oder Zellen ohne Zeit oder Typ: %1.</translation>
    </message>
    <message>
        <source>time %L1</source>
        <translation>Zeit %L1</translation>
    </message>
    <message>
        <source>Samples left out for a missing value, time or condition, or for having no cells: %1.</source>
        <translation>Ausgelassene Proben ohne Wert, Zeit, Bedingung oder Zellen: %1.</translation>
    </message>
    <message>
        <source>Some values are negative, so they are no counts or proportions. To use them as they are, choose signals.</source>
        <translation>Einige Werte sind negativ, also weder Anzahlen noch Anteile. Um sie unverändert zu verwenden, wählen Sie Signale (signals).</translation>
    </message>
    <message>
        <source>The values were read as percentages, though some samples add up to under 90. If they are logarithms or other measurements, choose signals.</source>
        <translation>Die Werte wurden als Prozent gelesen, obwohl einige Proben in Summe unter 90 liegen. Sind es Logarithmen oder andere Messwerte, wählen Sie Signale (signals).</translation>
    </message>
    <message>
        <source>At the time %L1 the types have more cells than the column &quot;%2&quot; gives for all. Correct it.</source>
        <translation>Zur Zeit %L1 haben die Typen mehr Zellen, als die Spalte „%2“ insgesamt angibt. Korrigieren Sie dies.</translation>
    </message>
    <message>
        <source>No sample has a time and all of its values. Fill them in.</source>
        <translation>Keine Probe hat eine Zeit und alle Werte. Tragen Sie sie ein.</translation>
    </message>
    <message>
        <source>It has %1 conditions, and at most 8 can be fitted. Choose fewer.</source>
        <translation>Es gibt %1 Bedingungen; höchstens 8 lassen sich anpassen. Wählen Sie weniger.</translation>
    </message>
    <message>
        <source>The time course</source>
        <translation>Der Zeitverlauf</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 has fewer than three different times, too few for a curve. Add samples, or leave it out.</source>
        <translation>%1 hat weniger als drei verschiedene Zeitpunkte, zu wenige für eine Kurve. Ergänzen Sie Proben oder lassen Sie dies weg.</translation>
    </message>
    <message>
        <source>%1 has more than %2 samples. Pool those at nearby times.</source>
        <translation>%1 hat mehr als %2 Proben. Poolen Sie zeitlich nahe Proben.</translation>
    </message>
    <message>
        <source>The samples of this result are damaged. Fit it again.</source>
        <translation>Die Proben dieses Ergebnisses sind beschädigt. Wiederholen Sie den Fit.</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsformat</translation>
    </message>
    <message>
        <source>How to read a date such as 03/04/2024, if no other date tells.</source>
        <translation>Wie ein Datum wie 03/04/2024 zu lesen ist, wenn kein anderes es verrät.</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>No group of &quot;%1&quot; has %2 cells. Choose a column with larger groups.</source>
        <translation>Keine Gruppe von „%1“ hat %2 Zellen. Wählen Sie eine Spalte mit größeren Gruppen.</translation>
    </message>
    <message>
        <source>These groups have fewer than %1 cells, and so no volume: %2.</source>
        <translation>Diese Gruppen haben weniger als %1 Zellen und daher kein Volumen: %2.</translation>
    </message>
    <message>
        <source>These values are not raw counts, so the groups cannot be brought to one depth. A difference in volume may be one of depth.</source>
        <translation>Diese Werte sind keine Roh-Counts; die Gruppen lassen sich nicht auf gleiche Tiefe bringen. Ein Volumenunterschied kann an der Tiefe liegen.</translation>
    </message>
    <message>
        <source>No diffusion components could be found in these cells. Choose fewer kinds of cell.</source>
        <translation>In diesen Zellen wurden keine Diffusionskomponenten gefunden. Wählen Sie weniger Zellarten.</translation>
    </message>
    <message>
        <source>The cells form %1 separate groups, so the first diffusion components only tell those apart.</source>
        <translation>Die Zellen bilden %1 getrennte Gruppen; die ersten Diffusionskomponenten unterscheiden nur diese.</translation>
    </message>
    <message>
        <source>Diffusion components</source>
        <translation>Diffusionskomponenten</translation>
    </message>
    <message>
        <source>Genes of each component</source>
        <translation>Gene jeder Komponente</translation>
    </message>
    <message>
        <source>Components in each group</source>
        <translation>Komponenten je Gruppe</translation>
    </message>
    <message>
        <source>Mixing of %1 among neighbours</source>
        <translation>Durchmischung von %1 unter Nachbarn</translation>
    </message>
    <message>
        <source>Mixing of %1 in each cluster</source>
        <translation>Durchmischung von %1 je Cluster</translation>
    </message>
    <message>
        <source>Measuring volumes</source>
        <translation>Volumina werden gemessen</translation>
    </message>
    <message>
        <source>Finding diffusion components</source>
        <translation>Diffusionskomponenten werden gesucht</translation>
    </message>
    <message>
        <source>Measuring the mixing</source>
        <translation>Durchmischung wird gemessen</translation>
    </message>
    <message>
        <source>Diversity by %1</source>
        <translation>Diversität nach %1</translation>
    </message>
    <message>
        <source>Measure diversity</source>
        <translation>Diversität messen</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Compares how varied the cells of each group are, finds their main gradients, and measures how well samples mix.</source>
        <translation>Vergleicht, wie vielfältig die Zellen jeder Gruppe sind, findet ihre Hauptgradienten und misst, wie gut sich Proben mischen.</translation>
    </message>
    <message>
        <source>The groups to compare, such as tissues or conditions.</source>
        <translation>Die zu vergleichenden Gruppen, etwa Gewebe oder Bedingungen.</translation>
    </message>
    <message>
        <source>Mixing of</source>
        <translation>Mischung von</translation>
    </message>
    <message>
        <source>The column whose mixing is measured. Left unset, it is the samples, or else the groups.</source>
        <translation>Die Spalte, deren Durchmischung gemessen wird. Ohne Angabe die Proben, sonst die Gruppen.</translation>
    </message>
    <message>
        <source>Mixing within</source>
        <translation>Mischung in</translation>
    </message>
    <message>
        <source>The clusters within which it is measured too. Left unset, they are found here.</source>
        <translation>Die Cluster, in denen sie ebenfalls gemessen wird. Ohne Angabe werden sie hier bestimmt.</translation>
    </message>
    <message>
        <source>Equal depth</source>
        <translation>Gleiche Tiefe</translation>
    </message>
    <message>
        <source>Thins the counts of deeper groups before measuring volumes, since depth alone changes them.</source>
        <translation>Dünnt die Counts tiefer sequenzierter Gruppen vor der Volumenmessung aus, da schon die Tiefe das Volumen ändert.</translation>
    </message>
    <message>
        <source>Bases from the motif</source>
        <translation>Basen ab dem Motiv</translation>
    </message>
    <message>
        <source>Bases between them</source>
        <translation>Basen dazwischen</translation>
    </message>
    <message>
        <source>together</source>
        <translation>zusammen</translation>
    </message>
    <message>
        <source>sum of each alone</source>
        <translation>Summe der Einzelwirkungen</translation>
    </message>
    <message>
        <source>Held-out windows left out for having over a tenth of unknown bases (N): %L1.</source>
        <translation>Ausgelassene Testfenster mit über einem Zehntel unbekannter Basen (N): %L1.</translation>
    </message>
    <message>
        <source>Cell by cell</source>
        <translation>Zelle für Zelle</translation>
    </message>
    <message>
        <source>One for each of %1 clusters</source>
        <translation>Je eines für %1 Cluster</translation>
    </message>
    <message>
        <source>The same for all cells</source>
        <translation>Für alle Zellen gleich</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a variant. Write it as chr1:12345:A&gt;G, counting from 1.</source>
        <translation>„%1“ ist keine Variante. Schreiben Sie chr1:12345:A&gt;G, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a place such as chr1:12345 nor a gene of the gene file. Name one of those.</source>
        <translation>„%1“ ist weder ein Ort wie chr1:12345 noch ein Gen der Gendatei. Geben Sie eines von beiden an.</translation>
    </message>
    <message>
        <source>A gene can be silenced only if the cells&apos; states come from RNA. Fit again with those (--states rna).</source>
        <translation>Ein Gen lässt sich nur stilllegen, wenn die Zellzustände aus RNA stammen. Wiederholen Sie den Fit damit (--states rna).</translation>
    </message>
    <message>
        <source>It has no gene &quot;%1&quot;. Check the name.</source>
        <translation>Es gibt kein Gen „%1“. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>It has no sequence at %1. Choose another locus.</source>
        <translation>Bei %1 gibt es keine Sequenz. Wählen Sie einen anderen Locus.</translation>
    </message>
    <message>
        <source>%1, in the average cell</source>
        <translation>%1 in der Durchschnittszelle</translation>
    </message>
    <message>
        <source>%1 has %2 sites, so there is no site %3. Choose one of its table of sites.</source>
        <translation>%1 hat %2 Stellen, also keine Stelle %3. Wählen Sie eine aus der Tabelle der Stellen.</translation>
    </message>
    <message>
        <source>Sum of its attributions</source>
        <translation>Summe ihrer Attributionen</translation>
    </message>
    <message>
        <source>The clock needs two different sites. Name both the early and the late one.</source>
        <translation>Die Uhr braucht zwei verschiedene Stellen. Geben Sie die frühe und die späte an.</translation>
    </message>
    <message>
        <source>early, but one of the two is flat</source>
        <translation>früh, aber eine der beiden ist flach</translation>
    </message>
    <message>
        <source>early</source>
        <translation>früh</translation>
    </message>
    <message>
        <source>late, but one of the two is flat</source>
        <translation>spät, aber eine der beiden ist flach</translation>
    </message>
    <message>
        <source>late</source>
        <translation>spät</translation>
    </message>
    <message>
        <source>The clock is unsure: a site is flat</source>
        <translation>Die Uhr ist unsicher: Eine Stelle ist flach</translation>
    </message>
    <message>
        <source>Ranks from 0 to 1</source>
        <translation>Ränge von 0 bis 1</translation>
    </message>
    <message>
        <source>Sites at %1</source>
        <translation>Stellen bei %1</translation>
    </message>
    <message>
        <source>There are too few cells to have states, so no gene can be silenced.</source>
        <translation>Es gibt zu wenige Zellen für Zustände; daher lässt sich kein Gen stilllegen.</translation>
    </message>
    <message>
        <source>It has %1 where the variant %2 has its reference. Check the position, which counts from 1, and the genome.</source>
        <translation>Wo die Variante %2 ihre Referenz hat, steht %1. Prüfen Sie die ab 1 gezählte Position und das Genom.</translation>
    </message>
    <message>
        <source>Effect of %1</source>
        <translation>Effekt von %1</translation>
    </message>
    <message>
        <source>Effect of deleting %1</source>
        <translation>Effekt der Deletion von %1</translation>
    </message>
    <message>
        <source>Effect of silencing %1</source>
        <translation>Effekt der Stilllegung von %1</translation>
    </message>
    <message>
        <source>Changes in log accessibility</source>
        <translation>Änderungen der log-Zugänglichkeit</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name one or two motifs of the motif file. Separate two with a semicolon.</source>
        <translation>„%1“ nennt nicht ein oder zwei Motive der Motivdatei. Trennen Sie zwei durch ein Semikolon.</translation>
    </message>
    <message>
        <source>Spacing of %1 and %2</source>
        <translation>Abstand von %1 und %2</translation>
    </message>
    <message>
        <source>Reading the locus</source>
        <translation>Locus wird gelesen</translation>
    </message>
    <message>
        <source>Explaining the locus</source>
        <translation>Locus wird erklärt</translation>
    </message>
    <message>
        <source>A long run</source>
        <translation>Ein langer Lauf</translation>
    </message>
    <message>
        <source>The larger sizes first say how long they would take, unless this is set.</source>
        <translation>Ohne diese Einstellung melden größere Modelle zuerst, wie lange sie brauchen würden.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Erst fragen</translation>
    </message>
    <message>
        <source>%L1 minutes</source>
        <translation>%L1 Minuten</translation>
    </message>
    <message>
        <source>%L1 hours</source>
        <translation>%L1 Stunden</translation>
    </message>
    <message>
        <source>%L1 days</source>
        <translation>%L1 Tage</translation>
    </message>
    <message>
        <source>Training this size would take about %1 on this computer. It can be stopped and resumed.</source>
        <translation>Das Training dieser Größe würde auf diesem Computer etwa %1 dauern. Es lässt sich anhalten und fortsetzen.</translation>
    </message>
    <message>
        <source>Map of the cells&apos; states</source>
        <translation>Karte der Zellzustände</translation>
    </message>
    <message>
        <source>Cell states</source>
        <translation>Zellzustände</translation>
    </message>
    <message>
        <source>That model was trained on other cells or peaks, or with another size or seed. Resume with the same inputs and settings.</source>
        <translation>Dieses Modell wurde mit anderen Zellen oder Peaks, anderer Größe oder anderem Seed trainiert. Setzen Sie mit denselben Eingaben und Einstellungen fort.</translation>
    </message>
    <message>
        <source>Loss in nats an insertion</source>
        <translation>Verlust in Nats je Insertion</translation>
    </message>
    <message>
        <source>Chromatin, stopped at %L1 of %L2 steps</source>
        <translation>Chromatin, angehalten bei %L1 von %L2 Schritten</translation>
    </message>
    <message>
        <source>Training was stopped after %L1 of %L2 steps, so the model is unfinished. It can be resumed.</source>
        <translation>Das Training wurde nach %L1 von %L2 Schritten angehalten; das Modell ist unfertig. Es lässt sich fortsetzen.</translation>
    </message>
    <message>
        <source>Held-out windows (r = %L1 of the logarithms)</source>
        <translation>Testfenster (r = %L1 der Logarithmen)</translation>
    </message>
    <message>
        <source>Against the baselines, in held-out peaks</source>
        <translation>Gegen die Baselines, in Test-Peaks</translation>
    </message>
    <message>
        <source>Activity of each motif</source>
        <translation>Aktivität jedes Motivs</translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation>Footprints</translation>
    </message>
    <message>
        <source>Locus</source>
        <translation>Locus</translation>
    </message>
    <message>
        <source>A place such as chr1:12345, or a gene of the gene file.</source>
        <translation>Ein Ort wie chr1:12345 oder ein Gen der Gendatei.</translation>
    </message>
    <message>
        <source>A held-out peak whose sites hand over</source>
        <translation>Ein Test-Peak, dessen Stellen sich ablösen</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Such as chr1:12345:A&gt;G, counting from 1. Its effect is predicted in every cell.</source>
        <translation>Etwa chr1:12345:A&gt;G, ab 1 gezählt. Ihr Effekt wird in jeder Zelle vorhergesagt.</translation>
    </message>
    <message>
        <source>Delete site</source>
        <translation>Stelle deletieren</translation>
    </message>
    <message>
        <source>The number of a site of the locus, whose bases are replaced at random.</source>
        <translation>Die Nummer einer Stelle des Locus, deren Basen zufällig ersetzt werden.</translation>
    </message>
    <message>
        <source>Silence gene</source>
        <translation>Gen stilllegen</translation>
    </message>
    <message>
        <source>Its expression is set to zero in the cells&apos; states, if those come from RNA.</source>
        <translation>Seine Expression wird in den Zellzuständen auf null gesetzt, falls diese aus RNA stammen.</translation>
    </message>
    <message>
        <source>Early site</source>
        <translation>Frühe Stelle</translation>
    </message>
    <message>
        <source>The number of the site whose use fades, for the local clock.</source>
        <translation>Die Nummer der Stelle, deren Nutzung abklingt, für die lokale Uhr.</translation>
    </message>
    <message>
        <source>Late site</source>
        <translation>Späte Stelle</translation>
    </message>
    <message>
        <source>The number of the site that takes over.</source>
        <translation>Die Nummer der Stelle, die übernimmt.</translation>
    </message>
    <message>
        <source>Spacing of</source>
        <translation>Abstand von</translation>
    </message>
    <message>
        <source>Two motifs, separated by a semicolon.</source>
        <translation>Zwei Motive, durch ein Semikolon getrennt.</translation>
    </message>
    <message>
        <source>The two strongest</source>
        <translation>Die zwei stärksten</translation>
    </message>
    <message>
        <source>Chromatin</source>
        <translation>Chromatin</translation>
    </message>
    <message>
        <source>Reading the motifs</source>
        <translation>Motive werden gelesen</translation>
    </message>
    <message>
        <source>Choosing the windows</source>
        <translation>Fenster werden gewählt</translation>
    </message>
    <message>
        <source>Finding the cells&apos; states</source>
        <translation>Zellzustände werden bestimmt</translation>
    </message>
    <message>
        <source>Mapping the cells</source>
        <translation>Zellen werden kartiert</translation>
    </message>
    <message>
        <source>Fitting the bias of Tn5</source>
        <translation>Tn5-Bias wird angepasst</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Judging on what was held out</source>
        <translation>Bewertung an den Testdaten</translation>
    </message>
    <message>
        <source>Trying the motifs</source>
        <translation>Motive werden erprobt</translation>
    </message>
    <message>
        <source>Loci to look at</source>
        <translation>Sehenswerte Loci</translation>
    </message>
    <message>
        <source>Tn5 shift that was added</source>
        <translation>Addierter Tn5-Versatz</translation>
    </message>
    <message>
        <source>Bias of Tn5</source>
        <translation>Tn5-Bias</translation>
    </message>
    <message>
        <source>The questions about the locus were not answered. %1</source>
        <translation>Die Fragen zum Locus wurden nicht beantwortet. %1</translation>
    </message>
    <message>
        <source>The FASTA file that the reads were aligned to.</source>
        <translation>Die FASTA-Datei, an die die Reads aligniert wurden.</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Peaks</translation>
    </message>
    <message>
        <source>A BED or narrowPeak file.</source>
        <translation>Eine BED- oder narrowPeak-Datei.</translation>
    </message>
    <message>
        <source>The busiest fifth of the genome</source>
        <translation>Das aktivste Fünftel des Genoms</translation>
    </message>
    <message>
        <source>Motifs</source>
        <translation>Motive</translation>
    </message>
    <message>
        <source>A JASPAR or MEME file, to name the sites by.</source>
        <translation>Eine JASPAR- oder MEME-Datei zum Benennen der Stellen.</translation>
    </message>
    <message>
        <source>A GTF or BED file, to draw them and find them by name.</source>
        <translation>Eine GTF- oder BED-Datei, um sie zu zeichnen und nach Namen zu finden.</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>Fragmente</translation>
    </message>
    <message>
        <source>Only if the open data are the cells&apos; RNA: their fragments, a file for each sample.</source>
        <translation>Nur wenn die offenen Daten die RNA der Zellen sind: ihre Fragmente, eine Datei je Probe.</translation>
    </message>
    <message>
        <source>Cell states from</source>
        <translation>Zellzustände aus</translation>
    </message>
    <message>
        <source>With states from RNA, genes can be silenced.</source>
        <translation>Mit Zuständen aus RNA lassen sich Gene stilllegen.</translation>
    </message>
    <message>
        <source>The fragments (LSI)</source>
        <translation>Fragmenten (LSI)</translation>
    </message>
    <message>
        <source>RNA</source>
        <translation>RNA</translation>
    </message>
    <message>
        <source>Or from</source>
        <translation>Oder aus</translation>
    </message>
    <message>
        <source>An embedding of these cells, or a table of barcodes and coordinates.</source>
        <translation>Eine Einbettung dieser Zellen oder eine Tabelle mit Barcodes und Koordinaten.</translation>
    </message>
    <message>
        <source>A column, such as the day, that says which end of the pseudotime is early.</source>
        <translation>Eine Spalte wie der Tag, die angibt, welches Ende der Pseudozeit früh ist.</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>Testregionen</translation>
    </message>
    <message>
        <source>A BED file of regions that are not learnt from, and on which the model is judged.</source>
        <translation>Eine BED-Datei mit Regionen, aus denen nicht gelernt und an denen das Modell bewertet wird.</translation>
    </message>
    <message>
        <source>The last tenth of the peaks</source>
        <translation>Das letzte Zehntel der Peaks</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The small one trains in minutes, and reads 52 bases to each side. The published one takes days.</source>
        <translation>Das kleine Modell trainiert in Minuten und liest 52 Basen zu jeder Seite. Das publizierte braucht Tage.</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publiziert</translation>
    </message>
    <message>
        <source>Left unset, the small size has 2,000, more for many peaks and fewer for few fragments.</source>
        <translation>Ohne Angabe 2.000 beim kleinen Modell, mehr bei vielen Peaks, weniger bei wenigen Fragmenten.</translation>
    </message>
    <message>
        <source>Stop after</source>
        <translation>Anhalten nach</translation>
    </message>
    <message>
        <source>Takes only this many of the steps now.</source>
        <translation>Führt jetzt nur so viele der Schritte aus.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>A result that was stopped, or its output folder.</source>
        <translation>Ein angehaltenes Ergebnis oder sein Ausgabeordner.</translation>
    </message>
    <message>
        <source>Train a baseline</source>
        <translation>Baseline trainieren</translation>
    </message>
    <message>
        <source>The same network, told only each cell&apos;s cluster. It doubles the time.</source>
        <translation>Dasselbe Netz, das nur den Cluster jeder Zelle kennt. Verdoppelt die Dauer.</translation>
    </message>
    <message>
        <source>Tn5 shift</source>
        <translation>Tn5-Versatz</translation>
    </message>
    <message>
        <source>What to add to the starts and the ends, such as 4,-5.</source>
        <translation>Was zu Anfängen und Enden addiert wird, etwa 4,-5.</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Learn what opens chromatin</source>
        <translation>Chromatinöffnung lernen</translation>
    </message>
    <message>
        <source>Trains a model from sequence and cell state to ATAC insertions, and shows which bases open a locus in each cell.</source>
        <translation>Trainiert ein Modell von Sequenz und Zellzustand auf ATAC-Insertionen und zeigt, welche Basen einen Locus in jeder Zelle öffnen.</translation>
    </message>
    <message>
        <source>There is no such embedding. Name a table of barcodes and coordinates.</source>
        <translation>Diese Einbettung gibt es nicht. Geben Sie eine Tabelle mit Barcodes und Koordinaten an.</translation>
    </message>
    <message>
        <source>There is no such embedding. Name a table of barcodes and coordinates, or one of: %1.</source>
        <translation>Diese Einbettung gibt es nicht. Geben Sie eine Tabelle mit Barcodes und Koordinaten an oder eine von: %1.</translation>
    </message>
    <message>
        <source>%L1 of the cells have no coordinates in this embedding. Run on only those that have.</source>
        <translation>%L1 der Zellen haben in dieser Einbettung keine Koordinaten. Verwenden Sie nur die übrigen.</translation>
    </message>
    <message>
        <source>These are fragments, with no RNA. Open the cells&apos; expression, and name the fragments as a setting (--fragments).</source>
        <translation>Dies sind Fragmente ohne RNA. Öffnen Sie die Expression der Zellen und geben Sie die Fragmente als Einstellung an (--fragments).</translation>
    </message>
    <message>
        <source>%1 is not among the variable genes that make the cells&apos; states, so silencing it changes nothing. Choose another.</source>
        <translation>%1 gehört nicht zu den variablen Genen, die die Zellzustände bilden; seine Stilllegung ändert nichts. Wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>These are not ATAC fragments, or their file has moved. Open a fragments file, or name the one that goes with these cells (--fragments).</source>
        <translation>Dies sind keine ATAC-Fragmente, oder ihre Datei wurde verschoben. Öffnen Sie eine Fragmentdatei oder geben Sie die zu diesen Zellen gehörende an (--fragments).</translation>
    </message>
    <message>
        <source>%L1 of %L2 fragments lie past the ends of its chromosomes, so this is the wrong genome. Give the one that the reads were aligned to.</source>
        <translation>%L1 von %L2 Fragmenten liegen hinter den Chromosomenenden; das Genom ist also falsch. Geben Sie das Genom an, an das die Reads aligniert wurden.</translation>
    </message>
    <message>
        <source>Fragments left out for lying past the end of their chromosome: %L1.</source>
        <translation>Ausgelassene Fragmente hinter dem Ende ihres Chromosoms: %L1.</translation>
    </message>
    <message>
        <source>Fragments left out for lying on chromosomes that the genome lacks: %L1 (%2).</source>
        <translation>Ausgelassene Fragmente auf Chromosomen, die im Genom fehlen: %L1 (%2).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a shift. Give two whole numbers from -12 to 12, such as 4,-5.</source>
        <translation>„%1“ ist kein Versatz. Geben Sie zwei ganze Zahlen von -12 bis 12 an, etwa 4,-5.</translation>
    </message>
    <message>
        <source>The ends of the fragments in %1 show no sequence preference of Tn5 in it, so this seems to be the wrong genome. Give the one that the reads were aligned to, or set the shift yourself (--shift 0,0).</source>
        <translation>Die Fragmentenden in %1 zeigen darin keine Sequenzpräferenz von Tn5; das Genom ist wohl falsch. Geben Sie das an, an das die Reads aligniert wurden, oder setzen Sie den Versatz selbst (--shift 0,0).</translation>
    </message>
    <message>
        <source>Too few fragments of %1 have sequence to tell their Tn5 shift, or the genome is wrong. They were taken as shifted already.</source>
        <translation>Zu wenige Fragmente von %1 haben Sequenz, um ihren Tn5-Versatz zu bestimmen, oder das Genom ist falsch. Sie gelten als bereits versetzt.</translation>
    </message>
    <message>
        <source>Some barcodes occur in several samples. Give one fragments file for each sample, in their order.</source>
        <translation>Einige Barcodes kommen in mehreren Proben vor. Geben Sie je Probe eine Fragmentdatei an, in deren Reihenfolge.</translation>
    </message>
    <message>
        <source>Cells left out for having no fragment: %L1.</source>
        <translation>Ausgelassene Zellen ohne Fragment: %L1.</translation>
    </message>
    <message>
        <source>Reading the fragments</source>
        <translation>Fragmente werden gelesen</translation>
    </message>
    <message>
        <source>Reading the genome</source>
        <translation>Genom wird gelesen</translation>
    </message>
    <message>
        <source>Detecting the Tn5 shift</source>
        <translation>Tn5-Versatz wird bestimmt</translation>
    </message>
    <message>
        <source>Fragments left out for a barcode that matches no cell: %L1.</source>
        <translation>Ausgelassene Fragmente, deren Barcode zu keiner Zelle passt: %L1.</translation>
    </message>
    <message>
        <source>Peaks left out for lying on chromosomes with no fragments or no sequence: %L1.</source>
        <translation>Ausgelassene Peaks auf Chromosomen ohne Fragmente oder Sequenz: %L1.</translation>
    </message>
    <message>
        <source>Peaks left out for reaching past the end of their chromosome: %L1.</source>
        <translation>Ausgelassene Peaks, die über das Chromosomenende reichen: %L1.</translation>
    </message>
    <message>
        <source>Peaks left out for having over a tenth of unknown bases (N): %L1.</source>
        <translation>Ausgelassene Peaks mit über einem Zehntel unbekannter Basen (N): %L1.</translation>
    </message>
    <message>
        <source>None of its regions lies on a chromosome that has fragments and sequence. Check their names.</source>
        <translation>Keine der Regionen liegt auf einem Chromosom mit Fragmenten und Sequenz. Prüfen Sie die Namen.</translation>
    </message>
    <message>
        <source>Held-out regions that lie outside the genome, or on chromosomes with no fragments: %L1.</source>
        <translation>Testregionen außerhalb des Genoms oder auf Chromosomen ohne Fragmente: %L1.</translation>
    </message>
    <message>
        <source>It holds out more than %L1 windows. Hold out less.</source>
        <translation>Es werden mehr als %L1 Fenster zum Testen zurückgehalten. Halten Sie weniger zurück.</translation>
    </message>
    <message>
        <source>Only %1 of %2 peaks have fragments and sequence, and are not held out. Check that the peaks, the genome and the fragments belong together.</source>
        <translation>Nur %1 von %2 Peaks haben Fragmente und Sequenz und sind keine Test-Peaks. Prüfen Sie, ob Peaks, Genom und Fragmente zusammengehören.</translation>
    </message>
    <message>
        <source>Only %1 peaks are left to learn from, which is too few for motifs. Do not rely on the model.</source>
        <translation>Zum Lernen bleiben nur %1 Peaks, zu wenige für Motive. Verlassen Sie sich nicht auf das Modell.</translation>
    </message>
    <message>
        <source>It is not a ranking. Choose a table with the columns gene and z.</source>
        <translation>Dies ist keine Rangliste. Wählen Sie eine Tabelle mit den Spalten gene und z.</translation>
    </message>
    <message>
        <source>No gene has a score other than zero. Choose another ranking.</source>
        <translation>Kein Gen hat einen Score ungleich null. Wählen Sie eine andere Rangliste.</translation>
    </message>
    <message>
        <source>Rows that repeat a gene: %1. Each gene&apos;s strongest score was used.</source>
        <translation>Zeilen, die ein Gen wiederholen: %1. Der stärkste Score jedes Gens wurde verwendet.</translation>
    </message>
    <message>
        <source>All scores have the same sign. The test expects every measured gene, with a score that is positive for one side and negative for the other.</source>
        <translation>Alle Scores haben dasselbe Vorzeichen. Der Test erwartet jedes gemessene Gen, mit positivem Score für die eine und negativem für die andere Seite.</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Not tested, as a set must have %1 of the ranked genes: %2.</source>
        <translation>Nicht getestet, da ein Set %1 Gene der Rangliste haben muss: %2.</translation>
    </message>
    <message>
        <source>Testing gene sets</source>
        <translation>Gensets werden getestet</translation>
    </message>
    <message>
        <source>Gene sets in %1</source>
        <translation>Gensets in %1</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Every measured gene with a signed score, such as the genes of a comparison.</source>
        <translation>Jedes gemessene Gen mit vorzeichenbehaftetem Score, etwa die Gene eines Vergleichs.</translation>
    </message>
    <message>
        <source>Gene sets</source>
        <translation>Gensets</translation>
    </message>
    <message>
        <source>Smallest set</source>
        <translation>Kleinstes Set</translation>
    </message>
    <message>
        <source>Sets with fewer of the ranked genes are not tested.</source>
        <translation>Sets mit weniger Genen der Rangliste werden nicht getestet.</translation>
    </message>
    <message>
        <source>Largest set</source>
        <translation>Größtes Set</translation>
    </message>
    <message>
        <source>Sets with more of the ranked genes are not tested. Large sets take longer and say less.</source>
        <translation>Sets mit mehr Genen der Rangliste werden nicht getestet. Große Sets dauern länger und besagen weniger.</translation>
    </message>
    <message>
        <source>Find enriched gene sets</source>
        <translation>Angereicherte Gensets finden</translation>
    </message>
    <message>
        <source>Find sets</source>
        <translation>Sets finden</translation>
    </message>
    <message>
        <source>Finds the gene sets that gather at the top or the bottom of a ranking of genes.</source>
        <translation>Findet die Gensets, die sich oben oder unten in einer Genrangliste häufen.</translation>
    </message>
    <message>
        <source>Measuring spatial patterns</source>
        <translation>Räumliche Muster werden gemessen</translation>
    </message>
    <message>
        <source>Spatial patterns</source>
        <translation>Räumliche Muster</translation>
    </message>
    <message>
        <source>Genes with a spatial pattern</source>
        <translation>Gene mit räumlichem Muster</translation>
    </message>
    <message>
        <source>No gene could be tested, because too few spots have neighbours and differ.</source>
        <translation>Kein Gen ließ sich testen, da zu wenige Spots Nachbarn haben und sich unterscheiden.</translation>
    </message>
    <message>
        <source>States with a spatial pattern</source>
        <translation>Zustände mit räumlichem Muster</translation>
    </message>
    <message>
        <source>Find spatial patterns</source>
        <translation>Räumliche Muster finden</translation>
    </message>
    <message>
        <source>Moran&apos;s I</source>
        <translation>Moran&apos;s I</translation>
    </message>
    <message>
        <source>Ranks genes, and cell states if there are any, by how alike neighbouring spots are.</source>
        <translation>Ordnet Gene und, falls vorhanden, Zellzustände danach, wie ähnlich benachbarte Spots sind.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has over %2 labels. Choose one with fewer.</source>
        <translation>Die Spalte „%1“ hat über %2 Labels. Wählen Sie eine mit weniger.</translation>
    </message>
    <message>
        <source>Finding neighbouring spots</source>
        <translation>Nachbarspots werden gesucht</translation>
    </message>
    <message>
        <source>Testing which states lie together</source>
        <translation>Kolokalisation wird getestet</translation>
    </message>
    <message>
        <source>Co-localisation</source>
        <translation>Kolokalisation</translation>
    </message>
    <message>
        <source>States that lie together</source>
        <translation>Kolokalisierte Zustände</translation>
    </message>
    <message>
        <source>Find states that lie together</source>
        <translation>Kolokalisierte Zustände finden</translation>
    </message>
    <message>
        <source>States only</source>
        <translation>Nur Zustände</translation>
    </message>
    <message>
        <source>Comparing samples</source>
        <translation>Proben werden verglichen</translation>
    </message>
    <message>
        <source>Both groups are &quot;%1&quot;. Choose two different ones.</source>
        <translation>Beide Gruppen sind „%1“. Wählen Sie zwei verschiedene.</translation>
    </message>
    <message>
        <source>Shares in each sample</source>
        <translation>Anteile je Probe</translation>
    </message>
    <message>
        <source>Compare hubs between samples</source>
        <translation>Hubs zwischen Proben vergleichen</translation>
    </message>
    <message>
        <source>Tests which hubs and cell states are more common in one group of samples.</source>
        <translation>Testet, welche Hubs und Zellzustände in einer Probengruppe häufiger sind.</translation>
    </message>
    <message>
        <source>Group samples by</source>
        <translation>Probengruppen nach</translation>
    </message>
    <message>
        <source>A label of whole samples, such as a treatment.</source>
        <translation>Ein Label ganzer Proben, etwa eine Behandlung.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>What is more common here gets a positive difference.</source>
        <translation>Was hier häufiger ist, erhält eine positive Differenz.</translation>
    </message>
    <message>
        <source>The group to compare with. Left unset, it is all the others.</source>
        <translation>Die Vergleichsgruppe. Ohne Angabe alle übrigen.</translation>
    </message>
    <message>
        <source>These genes are not in the data: %1. Check their names.</source>
        <translation>Diese Gene fehlen in den Daten: %1. Prüfen Sie ihre Namen.</translation>
    </message>
    <message>
        <source>Choosing genes</source>
        <translation>Gene werden gewählt</translation>
    </message>
    <message>
        <source>Too few genes vary among these spots. Choose more spots.</source>
        <translation>Zu wenige Gene variieren zwischen diesen Spots. Wählen Sie mehr Spots.</translation>
    </message>
    <message>
        <source>Spots left out for having no counts: %1.</source>
        <translation>Ausgelassene Spots ohne Counts: %1.</translation>
    </message>
    <message>
        <source>Choose at least %1 spots with counts to order.</source>
        <translation>Wählen Sie zum Ordnen mindestens %1 Spots mit Counts.</translation>
    </message>
    <message>
        <source>Ordering the spots</source>
        <translation>Spots werden geordnet</translation>
    </message>
    <message>
        <source>These spots have no clear order. Choose fewer kinds of spot.</source>
        <translation>Diese Spots haben keine klare Reihenfolge. Wählen Sie weniger Arten von Spots.</translation>
    </message>
    <message>
        <source>The spots form %1 separate groups with nothing in between, which were put end to end.</source>
        <translation>Die Spots bilden %1 getrennte Gruppen ohne Übergang, die aneinandergereiht wurden.</translation>
    </message>
    <message>
        <source>Following genes along the order</source>
        <translation>Gene werden entlang der Reihenfolge verfolgt</translation>
    </message>
    <message>
        <source>Pseudo-space</source>
        <translation>Pseudoraum</translation>
    </message>
    <message>
        <source>Genes along pseudo-space</source>
        <translation>Gene entlang des Pseudoraums</translation>
    </message>
    <message>
        <source>Order spots by phenotype</source>
        <translation>Spots nach Phänotyp ordnen</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordnen</translation>
    </message>
    <message>
        <source>Orders spots along their main gradual change, and finds the genes that follow it.</source>
        <translation>Ordnet Spots entlang ihrer wichtigsten allmählichen Veränderung und findet die Gene, die ihr folgen.</translation>
    </message>
    <message>
        <source>Ends high in</source>
        <translation>Am Ende hoch</translation>
    </message>
    <message>
        <source>Genes that should rise along the order. They decide only its direction.</source>
        <translation>Gene, die entlang der Reihenfolge ansteigen sollen. Sie bestimmen nur die Richtung.</translation>
    </message>
    <message>
        <source>Ignore differences between samples</source>
        <translation>Probenunterschiede ignorieren</translation>
    </message>
    <message>
        <source>Takes each sample&apos;s average away first, so that spots are not ordered by their sample.</source>
        <translation>Zieht zuerst den Mittelwert jeder Probe ab, damit Spots nicht nach Probe geordnet werden.</translation>
    </message>
    <message>
        <source>It has the genes of no ligand-receptor pair in the list, such as %1 and %2. Give a list that names genes as the data do.</source>
        <translation>Die Daten enthalten die Gene keines Ligand-Rezeptor-Paars der Liste, etwa %1 und %2. Verwenden Sie eine Liste, die Gene wie die Daten benennt.</translation>
    </message>
    <message>
        <source>Choose the region of &quot;%1&quot; from which to measure the distance.</source>
        <translation>Wählen Sie die Region von „%1“, ab der der Abstand gemessen wird.</translation>
    </message>
    <message>
        <source>No section with cell states has a spot of &quot;%1&quot;. Choose another region.</source>
        <translation>Kein Schnitt mit Zellzuständen hat einen Spot von „%1“. Wählen Sie eine andere Region.</translation>
    </message>
    <message>
        <source>Signals between states</source>
        <translation>Signale zwischen Zuständen</translation>
    </message>
    <message>
        <source>Significant pairs from state to state</source>
        <translation>Signifikante Paare von Zustand zu Zustand</translation>
    </message>
    <message>
        <source>No pair has enough counts in two different states to be tested.</source>
        <translation>Kein Paar hat für einen Test genug Counts in zwei verschiedenen Zuständen.</translation>
    </message>
    <message>
        <source>Distance from the region</source>
        <translation>Abstand von der Region</translation>
    </message>
    <message>
        <source>Signal, relative to its average</source>
        <translation>Signal relativ zu seinem Mittel</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 zu %3)</translation>
    </message>
    <message>
        <source>Its values are not raw counts, which signals need. Open the counts.</source>
        <translation>Die Werte sind keine Roh-Counts, die für Signale nötig sind. Öffnen Sie die Counts.</translation>
    </message>
    <message>
        <source>The deconvolution does not say what each state expresses here. Deconvolve again.</source>
        <translation>Die Dekonvolution gibt nicht an, was jeder Zustand hier exprimiert. Dekonvolvieren Sie erneut.</translation>
    </message>
    <message>
        <source>Splitting counts among the states</source>
        <translation>Counts werden auf die Zustände verteilt</translation>
    </message>
    <message>
        <source>Testing ligand-receptor pairs</source>
        <translation>Ligand-Rezeptor-Paare werden getestet</translation>
    </message>
    <message>
        <source>Find signals between states</source>
        <translation>Signale zwischen Zuständen finden</translation>
    </message>
    <message>
        <source>Tests where one cell state makes a ligand near another that makes its receptor.</source>
        <translation>Testet, wo ein Zellzustand einen Liganden nahe einem anderen bildet, der dessen Rezeptor bildet.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>A table with the columns ligand and receptor. Without one, a built-in list of well-known pairs is used, compiled from general knowledge.</source>
        <translation>Eine Tabelle mit den Spalten ligand und receptor. Ohne sie gilt eine mitgelieferte, aus Allgemeinwissen erstellte Liste bekannter Paare.</translation>
    </message>
    <message>
        <source>Well-known pairs (general knowledge)</source>
        <translation>Bekannte Paare (Allgemeinwissen)</translation>
    </message>
    <message>
        <source>Distance from</source>
        <translation>Abstand von</translation>
    </message>
    <message>
        <source>The labels that hold a region, to see how signals fade away from it.</source>
        <translation>Die Labels mit einer Region, um zu sehen, wie Signale mit dem Abstand abklingen.</translation>
    </message>
    <message>
        <source>No region</source>
        <translation>Keine Region</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>The spots from which distance is measured.</source>
        <translation>Die Spots, ab denen der Abstand gemessen wird.</translation>
    </message>
    <message>
        <source>Its values are scaled (some are negative). Open the counts.</source>
        <translation>Die Werte sind skaliert (einige negativ). Öffnen Sie die Counts.</translation>
    </message>
    <message>
        <source>Comparing the labels</source>
        <translation>Labels werden verglichen</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; needs 2 to %2 labels, with at least %3 cells each. Choose another.</source>
        <translation>Die Spalte „%1“ braucht 2 bis %2 Labels mit je mindestens %3 Zellen. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>No gene tells the labels of &quot;%1&quot; apart. Choose others.</source>
        <translation>Kein Gen unterscheidet die Labels von „%1“. Wählen Sie andere.</translation>
    </message>
    <message>
        <source>Markers of %1</source>
        <translation>Marker von %1</translation>
    </message>
    <message>
        <source>Markers of each label</source>
        <translation>Marker jedes Labels</translation>
    </message>
    <message>
        <source>How specific each marker is</source>
        <translation>Spezifität jedes Markers</translation>
    </message>
    <message>
        <source>These have too few cells, or no gene of their own, and are left out: %1.</source>
        <translation>Diese haben zu wenige Zellen oder kein eigenes Gen und werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Find markers for deconvolution</source>
        <translation>Marker für die Dekonvolution finden</translation>
    </message>
    <message>
        <source>Finds the genes that set each label of a single-cell data set apart from every other.</source>
        <translation>Findet die Gene, die jedes Label eines Einzelzelldatensatzes von allen anderen abheben.</translation>
    </message>
    <message>
        <source>Cell types</source>
        <translation>Zelltypen</translation>
    </message>
    <message>
        <source>The annotation that names each cell&apos;s type or state.</source>
        <translation>Die Annotation mit Typ oder Zustand jeder Zelle.</translation>
    </message>
    <message>
        <source>Markers for each</source>
        <translation>Marker je Label</translation>
    </message>
    <message>
        <source>The most genes to keep for a label. Later ones are less specific.</source>
        <translation>Höchstzahl der Gene je Label. Spätere sind weniger spezifisch.</translation>
    </message>
    <message>
        <source>Its scale is not known, so a reach in microns cannot be used. Leave the reach unset, or give the microns per pixel.</source>
        <translation>Der Maßstab ist unbekannt; eine Reichweite in Mikrometern ist daher nicht nutzbar. Lassen Sie sie offen oder geben Sie die Mikrometer je Pixel an.</translation>
    </message>
    <message>
        <source>Its spots or cells have no positions, which this analysis needs. Open spatial data, or add a table of positions.</source>
        <translation>Die Spots oder Zellen haben keine Positionen, die diese Analyse braucht. Öffnen Sie räumliche Daten oder ergänzen Sie eine Positionstabelle.</translation>
    </message>
    <message>
        <source>Reach (microns)</source>
        <translation>Reichweite (µm)</translation>
    </message>
    <message>
        <source>How far apart spots may lie and still be neighbours. Left unset, it is the next spot, or 75 microns for small beads and bins.</source>
        <translation>Bis zu welchem Abstand Spots als Nachbarn gelten. Ohne Angabe der nächste Spot, bei kleinen Beads und Bins 75 Mikrometer.</translation>
    </message>
    <message>
        <source>All spots</source>
        <translation>Alle Spots</translation>
    </message>
    <message>
        <source>No section has the %1 separate places with cell states that a test needs. Run it on more of the tissue, or with a shorter reach.</source>
        <translation>Kein Schnitt hat die für einen Test nötigen %1 getrennten Orte mit Zellzuständen. Verwenden Sie mehr Gewebe oder eine kürzere Reichweite.</translation>
    </message>
    <message>
        <source>Spots left out for having no position or no cell states: %1.</source>
        <translation>Ausgelassene Spots ohne Position oder Zellzustände: %1.</translation>
    </message>
    <message>
        <source>These hubs are too small to test in any section: %1.</source>
        <translation>Diese Hubs sind in jedem Schnitt zu klein für einen Test: %1.</translation>
    </message>
    <message>
        <source>With fewer than four states, two that lie together cannot be told from two that both give way to a third.</source>
        <translation>Bei weniger als vier Zuständen lassen sich zwei kolokalisierte nicht von zweien unterscheiden, die beide einem dritten weichen.</translation>
    </message>
    <message>
        <source>a marker&apos;s threshold</source>
        <translation>eine Markerschwelle</translation>
    </message>
    <message>
        <source>No list bears the name of a cluster and holds a measured gene. Name each list as one of: %1.</source>
        <translation>Keine Liste trägt einen Clusternamen und enthält ein gemessenes Gen. Benennen Sie jede Liste nach einem von: %1.</translation>
    </message>
    <message>
        <source>These clusters or genes of the lists are not in the data, and are left out: %1.</source>
        <translation>Diese Cluster oder Gene der Listen fehlen in den Daten und werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>There is only one subject, so cells are held out in the place of subjects.</source>
        <translation>Es gibt nur ein Individuum; zum Testen werden daher Zellen statt Individuen zurückgehalten.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>kein %1</translation>
    </message>
    <message>
        <source>%1 above %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>A cell of %1 has %2.</source>
        <translation>Eine Zelle von %1 hat %2.</translation>
    </message>
    <message>
        <source>Number of genes</source>
        <translation>Genzahl</translation>
    </message>
    <message>
        <source>Few genes passed the preselection, so the next best were tried too.</source>
        <translation>Wenige Gene bestanden die Vorauswahl; daher wurden auch die nächstbesten erprobt.</translation>
    </message>
    <message>
        <source>No gene is higher here than in another cluster. Try means, or merge it.</source>
        <translation>Kein Gen ist hier höher als in einem anderen Cluster. Versuchen Sie Mittelwerte oder vereinen Sie ihn.</translation>
    </message>
    <message>
        <source>It has no list, or none of its genes varies.</source>
        <translation>Er hat keine Liste, oder keines ihrer Gene variiert.</translation>
    </message>
    <message>
        <source>Finding the expressed genes</source>
        <translation>Exprimierte Gene werden gesucht</translation>
    </message>
    <message>
        <source>Reading them</source>
        <translation>Gene werden gelesen</translation>
    </message>
    <message>
        <source>These clusters have no marker, and their rows say why: %1.</source>
        <translation>Diese Cluster haben keinen Marker; ihre Zeilen nennen den Grund: %1.</translation>
    </message>
    <message>
        <source>Scoring on held-out cells</source>
        <translation>Bewertung an Testzellen</translation>
    </message>
    <message>
        <source>Each cluster&apos;s markers</source>
        <translation>Marker jedes Clusters</translation>
    </message>
    <message>
        <source>Minimal markers</source>
        <translation>Minimale Marker</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Sets for deconvolution</source>
        <translation>Sets für die Dekonvolution</translation>
    </message>
    <message>
        <source>Matrix plot</source>
        <translation>Matrixplot</translation>
    </message>
    <message>
        <source>Reference cells</source>
        <translation>Referenzzellen</translation>
    </message>
    <message>
        <source>Best F by number of genes</source>
        <translation>Bestes F nach Genzahl</translation>
    </message>
    <message>
        <source>Find minimal markers</source>
        <translation>Minimale Marker finden</translation>
    </message>
    <message>
        <source>Finds the fewest genes, each with a threshold, that together tell a cluster&apos;s cells from the others.</source>
        <translation>Findet möglichst wenige Gene mit je einer Schwelle, die zusammen die Zellen eines Clusters von den übrigen trennen.</translation>
    </message>
    <message>
        <source>A column of donors. The markers are then scored on donors that they were not chosen on.</source>
        <translation>Eine Spalte der Spender. Die Marker werden dann an Spendern bewertet, an denen sie nicht gewählt wurden.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innerhalb</translation>
    </message>
    <message>
        <source>A column of parent lineages. Each cluster is then told only from the others of its lineage.</source>
        <translation>Eine Spalte übergeordneter Abstammungslinien. Jeder Cluster wird dann nur von den übrigen seiner Linie unterschieden.</translation>
    </message>
    <message>
        <source>All cells</source>
        <translation>Alle Zellen</translation>
    </message>
    <message>
        <source>Negative markers</source>
        <translation>Negative Marker</translation>
    </message>
    <message>
        <source>Also allows up to two genes that must not be detected.</source>
        <translation>Erlaubt auch bis zu zwei Gene, die nicht nachweisbar sein dürfen.</translation>
    </message>
    <message>
        <source>Score my lists</source>
        <translation>Meine Listen bewerten</translation>
    </message>
    <message>
        <source>Gene lists named as the clusters are, to score in the place of a search.</source>
        <translation>Wie die Cluster benannte Genlisten, die anstelle einer Suche bewertet werden.</translation>
    </message>
    <message>
        <source>Use means</source>
        <translation>Mittelwerte nutzen</translation>
    </message>
    <message>
        <source>In the place of medians. It admits genes that under half of a cluster&apos;s cells show.</source>
        <translation>Statt Medianen. Lässt Gene zu, die weniger als die Hälfte der Zellen eines Clusters zeigen.</translation>
    </message>
    <message>
        <source>Preselection</source>
        <translation>Vorauswahl</translation>
    </message>
    <message>
        <source>By how many standard deviations a candidate&apos;s binary score lies above the mean.</source>
        <translation>Um wie viele Standardabweichungen der Binär-Score eines Kandidaten über dem Mittel liegt.</translation>
    </message>
    <message>
        <source>Beta</source>
        <translation>Beta</translation>
    </message>
    <message>
        <source>Of the F score. Raising it favours finding all of a cluster&apos;s cells over calling no others.</source>
        <translation>Des F-Scores. Bei höherem Wert zählt es mehr, alle Zellen eines Clusters zu finden, als keine fremden zuzuordnen.</translation>
    </message>
    <message>
        <source>More give a steadier choice of candidates, and take longer.</source>
        <translation>Mehr ergeben eine stabilere Kandidatenwahl und dauern länger.</translation>
    </message>
    <message>
        <source>Only %1 of its %2 markers are in these data. Use a reference with the same kind of gene names.</source>
        <translation>Nur %1 ihrer %2 Marker sind in diesen Daten. Verwenden Sie eine Referenz mit derselben Art von Gennamen.</translation>
    </message>
    <message>
        <source>These markers of the reference are not in the data: %1.</source>
        <translation>Diese Marker der Referenz fehlen in den Daten: %1.</translation>
    </message>
    <message>
        <source>Fewer than %1 cells</source>
        <translation>Weniger als %1 Zellen</translation>
    </message>
    <message>
        <source>Reading the markers</source>
        <translation>Marker werden gelesen</translation>
    </message>
    <message>
        <source>Matching takes clusters of at least %1 cells on both sides. Choose larger ones.</source>
        <translation>Der Abgleich braucht auf beiden Seiten Cluster mit mindestens %1 Zellen. Wählen Sie größere.</translation>
    </message>
    <message>
        <source>These clusters of the reference have fewer than %1 cells, and are left out: %2.</source>
        <translation>Diese Cluster der Referenz haben weniger als %1 Zellen und werden ausgelassen: %2.</translation>
    </message>
    <message>
        <source>Comparing the clusters</source>
        <translation>Cluster werden verglichen</translation>
    </message>
    <message>
        <source>Matches of %1</source>
        <translation>Treffer von %1</translation>
    </message>
    <message>
        <source>Each cluster against each of the reference</source>
        <translation>Jeder Cluster gegen jeden der Referenz</translation>
    </message>
    <message>
        <source>Matched type</source>
        <translation>Passender Typ</translation>
    </message>
    <message>
        <source>Match to a reference</source>
        <translation>Mit Referenz abgleichen</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>Names each cluster after those of a reference that its markers cannot tell it from, or leaves it unassigned.</source>
        <translation>Benennt jeden Cluster nach den Referenzclustern, von denen ihn deren Marker nicht unterscheiden, oder lässt ihn ohne Zuordnung.</translation>
    </message>
    <message>
        <source>The column of clusters to name.</source>
        <translation>Die Spalte der zu benennenden Cluster.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>The minimal markers of a labelled data set: their result, output folder, or its reference.csv.</source>
        <translation>Die minimalen Marker eines gelabelten Datensatzes: ihr Ergebnis, Ausgabeordner oder dessen reference.csv.</translation>
    </message>
    <message>
        <source>Another platform</source>
        <translation>Andere Plattform</translation>
    </message>
    <message>
        <source>Brings the values of both sides to one scale first.</source>
        <translation>Bringt die Werte beider Seiten zuerst auf eine Skala.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a gene of these data nor a cluster of the chosen markers. Correct it.</source>
        <translation>„%1“ ist weder ein Gen dieser Daten noch ein Cluster der gewählten Marker. Korrigieren Sie dies.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no markers. List some genes in its place.</source>
        <translation>„%1“ hat keine Marker. Geben Sie stattdessen Gene an.</translation>
    </message>
    <message>
        <source>These look like single cells, and the test is on subjects. Choose the column of subjects.</source>
        <translation>Dies sind wohl Einzelzellen, getestet werden aber Individuen. Wählen Sie die Spalte der Individuen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several values of &quot;%2&quot;. Choose a response with one for each subject.</source>
        <translation>„%1“ hat mehrere Werte für „%2“. Wählen Sie ein Ansprechen mit einem Wert je Individuum.</translation>
    </message>
    <message>
        <source>The response &quot;%1&quot; is neither a number nor two groups. Choose another, or run on two of its groups.</source>
        <translation>Das Ansprechen „%1“ ist weder eine Zahl noch zwei Gruppen. Wählen Sie ein anderes oder nur zwei seiner Gruppen.</translation>
    </message>
    <message>
        <source>AUC for %1</source>
        <translation>AUC für %1</translation>
    </message>
    <message>
        <source>Spearman&apos;s rho</source>
        <translation>Spearmans Rho</translation>
    </message>
    <message>
        <source>a ratio</source>
        <translation>ein Verhältnis</translation>
    </message>
    <message>
        <source>Some subjects have several samples, which are averaged. To test each time apart, choose its column.</source>
        <translation>Einige Individuen haben mehrere Proben, die gemittelt werden. Um jeden Zeitpunkt einzeln zu testen, wählen Sie die Zeitspalte.</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Test läuft</translation>
    </message>
    <message>
        <source>The subjects are too few, or too much alike, for P to reach 0.05.</source>
        <translation>Die Individuen sind zu wenige oder zu ähnlich, als dass P 0,05 erreichen könnte.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>Each subject&apos;s ratio, by %1</source>
        <translation>Verhältnis je Individuum, nach %1</translation>
    </message>
    <message>
        <source>Genes separated by semicolons, or a cluster of the markers below.</source>
        <translation>Gene, durch Semikolons getrennt, oder ein Cluster der Marker unten.</translation>
    </message>
    <message>
        <source>Relate a marker ratio to a response</source>
        <translation>Markerverhältnis auf Ansprechen beziehen</translation>
    </message>
    <message>
        <source>Relate</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Works out one ratio of two marker sets for each subject, from cells or bulk samples, and tests it against a clinical response.</source>
        <translation>Berechnet je Individuum das Verhältnis zweier Markersets aus Zellen oder Bulk-Proben und testet es gegen ein klinisches Ansprechen.</translation>
    </message>
    <message>
        <source>First set</source>
        <translation>Erstes Set</translation>
    </message>
    <message>
        <source>Second set</source>
        <translation>Zweites Set</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Ansprechen</translation>
    </message>
    <message>
        <source>A number, or two groups.</source>
        <translation>Eine Zahl oder zwei Gruppen.</translation>
    </message>
    <message>
        <source>The column of patients or donors.</source>
        <translation>Die Spalte der Patienten oder Spender.</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>A result or output folder of minimal markers, whose thresholds are then used. Otherwise a gene counts where it is detected.</source>
        <translation>Ein Ergebnis oder Ausgabeordner minimaler Marker, deren Schwellen dann gelten. Sonst zählt ein Gen, wo es nachgewiesen ist.</translation>
    </message>
    <message>
        <source>A column of time points, each of which is tested apart.</source>
        <translation>Eine Spalte mit Zeitpunkten, die einzeln getestet werden.</translation>
    </message>
    <message>
        <source>Add a table of annotations with labels.</source>
        <translation>Fügen Sie eine Annotationstabelle mit Labels hinzu.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds measurements, not groups. %2</source>
        <translation>Die Spalte „%1“ enthält Messwerte, keine Gruppen. %2</translation>
    </message>
    <message>
        <source>%1 names a group, so it needs a column. Set %2 too.</source>
        <translation>%1 nennt eine Gruppe und braucht daher eine Spalte. Setzen Sie auch %2.</translation>
    </message>
    <message>
        <source>This analysis needs cell states. Deconvolve the spots first.</source>
        <translation>Diese Analyse braucht Zellzustände. Dekonvolvieren Sie zuerst die Spots.</translation>
    </message>
    <message>
        <source>The cell states were found for other spots than these. Deconvolve these spots first.</source>
        <translation>Die Zellzustände wurden für andere Spots bestimmt. Dekonvolvieren Sie zuerst diese Spots.</translation>
    </message>
    <message>
        <source>No spot or cell is left to analyse. Choose more of them.</source>
        <translation>Es bleiben keine Spots oder Zellen zur Analyse. Wählen Sie mehr.</translation>
    </message>
    <message>
        <source>The mode &quot;%1&quot; needs markers. Give a marker table, or choose the mode &quot;archetypes&quot;.</source>
        <translation>Der Modus „%1“ braucht Marker. Geben Sie eine Markertabelle an oder wählen Sie den Modus „archetypes“.</translation>
    </message>
    <message>
        <source>The markers decide the states, so the number given applies to the archetypes alone.</source>
        <translation>Die Marker bestimmen die Zustände; die angegebene Zahl gilt nur für die Archetypen.</translation>
    </message>
    <message>
        <source>It has too few counts to deconvolve (spots with counts: %1; genes with counts: %2). Open data with at least %3 such spots and 2 such genes.</source>
        <translation>Zu wenige Counts für eine Dekonvolution (Spots mit Counts: %1; Gene mit Counts: %2). Öffnen Sie Daten mit mindestens %3 solchen Spots und 2 solchen Genen.</translation>
    </message>
    <message>
        <source>Only %1 of its spots have counts. Ask for no more states or hubs than that.</source>
        <translation>Nur %1 der Spots haben Counts. Verlangen Sie höchstens so viele Zustände oder Hubs.</translation>
    </message>
    <message>
        <source>Finding archetypes</source>
        <translation>Archetypen werden gesucht</translation>
    </message>
    <message>
        <source>Estimating cell states</source>
        <translation>Zellzustände werden geschätzt</translation>
    </message>
    <message>
        <source>Refining cell states</source>
        <translation>Zellzustände werden verfeinert</translation>
    </message>
    <message>
        <source>Checking cell states</source>
        <translation>Zellzustände werden geprüft</translation>
    </message>
    <message>
        <source>Finding hubs</source>
        <translation>Hubs werden gesucht</translation>
    </message>
    <message>
        <source>Laying out the UMAP</source>
        <translation>UMAP wird erstellt</translation>
    </message>
    <message>
        <source>Loss per spot</source>
        <translation>Verlust je Spot</translation>
    </message>
    <message>
        <source>Spots with no counts in the genes used: %1. Their shares are estimated from their neighbours, or from the average spot.</source>
        <translation>Spots ohne Counts in den verwendeten Genen: %1. Ihre Anteile werden aus den Nachbarn oder dem Durchschnittsspot geschätzt.</translation>
    </message>
    <message>
        <source>deconvolution</source>
        <translation>die Dekonvolution</translation>
    </message>
    <message>
        <source>Reading the histology</source>
        <translation>Histologie wird gelesen</translation>
    </message>
    <message>
        <source>Finding each state&apos;s expression</source>
        <translation>Expression je Zustand wird bestimmt</translation>
    </message>
    <message>
        <source>Genes that mark each cell state. Without them, states are found from the data and shown with their top genes.</source>
        <translation>Gene, die jeden Zellzustand kennzeichnen. Ohne sie werden Zustände aus den Daten bestimmt und mit ihren Top-Genen gezeigt.</translation>
    </message>
    <message>
        <source>Find states from</source>
        <translation>Zustände aus</translation>
    </message>
    <message>
        <source>Archetypes</source>
        <translation>Archetypen</translation>
    </message>
    <message>
        <source>Markers and archetypes</source>
        <translation>Marker und Archetypen</translation>
    </message>
    <message>
        <source>Number of states</source>
        <translation>Anzahl Zustände</translation>
    </message>
    <message>
        <source>How many archetypes to find; without markers each becomes a state. More give finer states. Left unset, it is chosen from the data.</source>
        <translation>Wie viele Archetypen gesucht werden; ohne Marker wird jeder ein Zustand. Mehr ergeben feinere Zustände. Ohne Angabe aus den Daten bestimmt.</translation>
    </message>
    <message>
        <source>Number of hubs</source>
        <translation>Anzahl Hubs</translation>
    </message>
    <message>
        <source>How many groups of spots with like composition to form. More give smaller territories. Left unset, it is chosen from the data.</source>
        <translation>Wie viele Gruppen ähnlich zusammengesetzter Spots gebildet werden. Mehr ergeben kleinere Territorien. Ohne Angabe aus den Daten bestimmt.</translation>
    </message>
    <message>
        <source>Use the image</source>
        <translation>Bild nutzen</translation>
    </message>
    <message>
        <source>Lets the H&amp;E under each spot inform its shares, as far as it predicts them, and counts nuclei.</source>
        <translation>Lässt das HE-Bild unter jedem Spot in dessen Anteile einfließen, soweit es sie vorhersagt, und zählt Zellkerne.</translation>
    </message>
    <message>
        <source>Use neighbouring spots</source>
        <translation>Nachbarspots nutzen</translation>
    </message>
    <message>
        <source>Lets the spots around each spot inform its shares, as far as they predict them, and its hub.</source>
        <translation>Lässt die umliegenden Spots in die Anteile jedes Spots einfließen, soweit sie diese vorhersagen, und in seinen Hub.</translation>
    </message>
    <message>
        <source>Tumour states</source>
        <translation>Tumorzustände</translation>
    </message>
    <message>
        <source>Split states</source>
        <translation>Zustände teilen</translation>
    </message>
    <message>
        <source>States to split into their subtypes, separated by semicolons.</source>
        <translation>In Subtypen zu teilende Zustände, durch Semikolons getrennt.</translation>
    </message>
    <message>
        <source>Merge states</source>
        <translation>Zustände vereinen</translation>
    </message>
    <message>
        <source>Groups of states to add up, such as A + B; C + D.</source>
        <translation>Zu summierende Gruppen von Zuständen, etwa A + B; C + D.</translation>
    </message>
    <message>
        <source>New states</source>
        <translation>Neue Zustände</translation>
    </message>
    <message>
        <source>How many of the archetypes that match no marked state become states of their own.</source>
        <translation>Wie viele der Archetypen, die zu keinem Zustand mit Markern passen, eigene Zustände werden.</translation>
    </message>
    <message>
        <source>How many of the most abundant genes to use, besides the markers. More take longer.</source>
        <translation>Wie viele der häufigsten Gene neben den Markern verwendet werden. Mehr dauern länger.</translation>
    </message>
    <message>
        <source>Deconvolve spots</source>
        <translation>Spots dekonvolvieren</translation>
    </message>
    <message>
        <source>Deconvolve</source>
        <translation>Dekonvolution</translation>
    </message>
    <message>
        <source>Estimates each cell state&apos;s share of the RNA in every spot, and groups spots of like composition into hubs.</source>
        <translation>Schätzt den RNA-Anteil jedes Zellzustands in jedem Spot und gruppiert ähnlich zusammengesetzte Spots zu Hubs.</translation>
    </message>
    <message>
        <source>None of these markers (%1) is among the genes counted in %2 (%3). Use markers for this species, named as the data name their genes, or deconvolve without markers.</source>
        <translation>Keiner dieser Marker (%1) ist unter den in %2 gezählten Genen (%3). Verwenden Sie Marker dieser Spezies, benannt wie in den Daten, oder dekonvolvieren Sie ohne Marker.</translation>
    </message>
    <message>
        <source>Only &quot;%1&quot; has markers among the genes counted in %2. Give markers for at least two states, or deconvolve without markers.</source>
        <translation>Nur „%1“ hat Marker unter den in %2 gezählten Genen. Geben Sie Marker für mindestens zwei Zustände an oder dekonvolvieren Sie ohne Marker.</translation>
    </message>
    <message>
        <source>It lists %1 states, and at most %2 can be told apart. Keep those that you expect in this tissue.</source>
        <translation>Es sind %1 Zustände aufgeführt; höchstens %2 sind unterscheidbar. Behalten Sie die in diesem Gewebe erwarteten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left out: none of its markers (%2) is among the genes counted.</source>
        <translation>„%1“ wurde ausgelassen: Keiner seiner Marker (%2) ist unter den gezählten Genen.</translation>
    </message>
    <message>
        <source>Markers not among the genes counted, and so not used (%1): %2</source>
        <translation>Marker, die nicht unter den gezählten Genen sind und entfallen (%1): %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not found in this tissue, so it has no subtypes. Split another state.</source>
        <translation>„%1“ wurde in diesem Gewebe nicht gefunden und hat daher keine Subtypen. Teilen Sie einen anderen Zustand.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be merged. Join two or more of these states with plus signs: %2.</source>
        <translation>„%1“ lässt sich nicht vereinen. Verbinden Sie mindestens zwei dieser Zustände mit Pluszeichen: %2.</translation>
    </message>
    <message>
        <source>There is no state &quot;%1&quot; to split. Name one of these: %2.</source>
        <translation>Es gibt keinen Zustand „%1“ zum Teilen. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Merging would leave only one state. Leave at least one out of the group.</source>
        <translation>Nach dem Vereinen bliebe nur ein Zustand. Lassen Sie mindestens einen aus der Gruppe weg.</translation>
    </message>
    <message>
        <source>Archetype %1</source>
        <translation>Archetyp %1</translation>
    </message>
    <message>
        <source>Not found in this tissue: %1</source>
        <translation>In diesem Gewebe nicht gefunden: %1</translation>
    </message>
    <message>
        <source>Not supported by the data, so do not rely on the share shown: %1</source>
        <translation>Von den Daten nicht gestützt, der gezeigte Anteil ist unzuverlässig: %1</translation>
    </message>
    <message>
        <source>Hard to tell from another state, so consider merging: %1</source>
        <translation>Von einem anderen Zustand kaum zu unterscheiden, eventuell vereinen: %1</translation>
    </message>
    <message>
        <source>These archetypes match no state, and can be added as new states: %1</source>
        <translation>Diese Archetypen passen zu keinem Zustand und können neue Zustände werden: %1</translation>
    </message>
    <message>
        <source>Share of each spot&apos;s RNA</source>
        <translation>Anteil an der RNA jedes Spots</translation>
    </message>
    <message>
        <source>Latent space</source>
        <translation>Latenter Raum</translation>
    </message>
    <message>
        <source>UMAP of the latent space</source>
        <translation>UMAP des latenten Raums</translation>
    </message>
    <message>
        <source>Anchors and archetypes</source>
        <translation>Anker und Archetypen</translation>
    </message>
    <message>
        <source>Composition of each hub</source>
        <translation>Zusammensetzung jedes Hubs</translation>
    </message>
    <message>
        <source>Uncertainty of each share</source>
        <translation>Unsicherheit jedes Anteils</translation>
    </message>
    <message>
        <source>Fit and tissue</source>
        <translation>Fit und Gewebe</translation>
    </message>
    <message>
        <source>Expression of each state</source>
        <translation>Expression jedes Zustands</translation>
    </message>
    <message>
        <source>Variance that the image explains</source>
        <translation>Vom Bild erklärte Varianz</translation>
    </message>
    <message>
        <source>Cell states and hubs</source>
        <translation>Zellzustände und Hubs</translation>
    </message>
    <message>
        <source>Spots of %1 that lie outside its image, and are fitted without it: %2.</source>
        <translation>Spots von %1, die außerhalb des Bildes liegen und ohne es angepasst werden: %2.</translation>
    </message>
    <message>
        <source>The image of %1 is blank under its spots, so it was not used.</source>
        <translation>Das Bild von %1 ist unter den Spots leer und wurde nicht verwendet.</translation>
    </message>
    <message>
        <source>The image of %1 has one hue, so its darkness stands for haematoxylin.</source>
        <translation>Das Bild von %1 hat nur einen Farbton; seine Dunkelheit steht daher für Hämatoxylin.</translation>
    </message>
    <message>
        <source>Nuclei were not counted where the image is too coarse to show them: %1.</source>
        <translation>Zellkerne wurden nicht gezählt, wo das Bild dafür zu grob ist: %1.</translation>
    </message>
    <message>
        <source>There is no state &quot;%1&quot; to take as the tumour. Name one of these: %2.</source>
        <translation>Es gibt keinen Zustand „%1“, der als Tumor gelten könnte. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that it exists and that you may read it.</source>
        <translation>Die Datei ist nicht lesbar. Prüfen Sie, ob sie existiert und Sie sie lesen dürfen.</translation>
    </message>
    <message>
        <source>This is not a project, or its project.json is missing. Choose a folder whose name ends in .tissuary, copied whole.</source>
        <translation>Dies ist kein Projekt, oder project.json fehlt. Wählen Sie einen vollständig kopierten Ordner mit der Endung .tissuary.</translation>
    </message>
    <message>
        <source>The file is damaged. Restore the project from a backup.</source>
        <translation>Die Datei ist beschädigt. Stellen Sie das Projekt aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>This project was saved by a later Tissuary (%1), in a format that this one does not know. It has not been changed. Open it with that version.</source>
        <translation>Dieses Projekt wurde von einem neueren Tissuary (%1) in einem hier unbekannten Format gespeichert. Es wurde nicht verändert. Öffnen Sie es mit jener Version.</translation>
    </message>
    <message>
        <source>The project could not be saved (%1). It is still whole, as it was last saved. Free some space, or save it somewhere else.</source>
        <translation>Das Projekt ließ sich nicht speichern (%1). Der zuletzt gespeicherte Stand ist unversehrt. Schaffen Sie Platz oder speichern Sie es anderswo.</translation>
    </message>
    <message>
        <source>This part of the project is missing or damaged. If the project was copied, copy its whole folder again; otherwise restore it from a backup.</source>
        <translation>Dieser Teil des Projekts fehlt oder ist beschädigt. Wurde es kopiert, kopieren Sie den ganzen Ordner erneut; sonst stellen Sie es aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>A project cannot be saved here. Choose a folder that you may write to.</source>
        <translation>Hier lässt sich kein Projekt speichern. Wählen Sie einen Ordner mit Schreibrecht.</translation>
    </message>
    <message>
        <source>This is a link, and a project may not reach outside its folder. Put the folder itself in its place.</source>
        <translation>Dies ist ein Link, ein Projekt darf aber nicht aus seinem Ordner hinausreichen. Ersetzen Sie ihn durch den Ordner selbst.</translation>
    </message>
    <message>
        <source>Something of this name exists already, and is not replaced. Choose another name.</source>
        <translation>Etwas mit diesem Namen existiert schon und wird nicht ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The project is open in another Tissuary, on the computer &quot;%1&quot;. Close it there. If it is not open, delete the file project.lock in its folder.</source>
        <translation>Das Projekt ist in einem anderen Tissuary auf dem Computer „%1“ geöffnet. Schließen Sie es dort. Ist es nicht geöffnet, löschen Sie die Datei project.lock in seinem Ordner.</translation>
    </message>
    <message>
        <source>The project&apos;s folder cannot be written to. Copy it to a folder of your own.</source>
        <translation>Der Projektordner ist nicht beschreibbar. Kopieren Sie ihn in einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>Reading the project</source>
        <translation>Projekt wird gelesen</translation>
    </message>
    <message>
        <source>Writing the project</source>
        <translation>Projekt wird geschrieben</translation>
    </message>
    <message>
        <source>It has no geometry.</source>
        <translation>Es hat keine Geometrie.</translation>
    </message>
    <message>
        <source>Outlines that crossed themselves, and now cover all that they enclose: %1.</source>
        <translation>Umrisse, die sich selbst kreuzten und nun alles Umschlossene abdecken: %1.</translation>
    </message>
    <message>
        <source>Annotations whose points became discs %1 pixels wide: %2.</source>
        <translation>Annotationen, deren Punkte zu %1 Pixel breiten Scheiben wurden: %2.</translation>
    </message>
    <message>
        <source>Annotations whose lines became strokes %1 pixels wide: %2.</source>
        <translation>Annotationen, deren Linien zu %1 Pixel breiten Strichen wurden: %2.</translation>
    </message>
    <message>
        <source>Shapes that were left out because they cover no area: %1.</source>
        <translation>Ausgelassene Formen ohne Fläche: %1.</translation>
    </message>
    <message>
        <source>Annotations whose measurements, nuclei or nested objects were not read: %1.</source>
        <translation>Annotationen, deren Messwerte, Zellkerne oder Unterobjekte nicht gelesen wurden: %1.</translation>
    </message>
    <message>
        <source>The file holds no annotations.</source>
        <translation>Die Datei enthält keine Annotationen.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that it exists and that you may open it.</source>
        <translation>Die Datei ist nicht lesbar. Prüfen Sie, ob sie existiert und Sie sie öffnen dürfen.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB. Export the annotations without the detections.</source>
        <translation>Die Datei ist größer als %1 MB. Exportieren Sie die Annotationen ohne Detektionen.</translation>
    </message>
    <message>
        <source>The file is cut off or is not GeoJSON (%1). Export the annotations again.</source>
        <translation>Die Datei ist unvollständig oder kein GeoJSON (%1). Exportieren Sie die Annotationen erneut.</translation>
    </message>
    <message>
        <source>The file holds more than %L1 objects. Export the annotations without the detections.</source>
        <translation>Die Datei enthält mehr als %L1 Objekte. Exportieren Sie die Annotationen ohne Detektionen.</translation>
    </message>
    <message>
        <source>Object %1 cannot be read. %2 Mend or remove it, and export the annotations as GeoJSON again.</source>
        <translation>Objekt %1 ist nicht lesbar. %2 Korrigieren oder entfernen Sie es und exportieren Sie die Annotationen erneut als GeoJSON.</translation>
    </message>
    <message>
        <source>A position is not a pair of numbers of at most a billion.</source>
        <translation>Eine Position ist kein Paar von Zahlen bis höchstens einer Milliarde.</translation>
    </message>
    <message>
        <source>Its outline is too tangled to be read.</source>
        <translation>Sein Umriss ist zum Lesen zu verschlungen.</translation>
    </message>
    <message>
        <source>Its type is none of GeoJSON&apos;s.</source>
        <translation>Sein Typ ist kein GeoJSON-Typ.</translation>
    </message>
    <message>
        <source>Growing the cells</source>
        <translation>Zellen werden erzeugt</translation>
    </message>
    <message>
        <source>Simulated atlas</source>
        <translation>Simulierter Atlas</translation>
    </message>
    <message>
        <source>These data are simulated. They come from no patient.</source>
        <translation>Diese Daten sind simuliert. Sie stammen von keinem Patienten.</translation>
    </message>
    <message>
        <source>Simulated tumours and lines</source>
        <translation>Simulierte Tumoren und Linien</translation>
    </message>
    <message>
        <source>Simulated bulk</source>
        <translation>Simulierte Bulk-Proben</translation>
    </message>
    <message>
        <source>Drawing the blood</source>
        <translation>Blut wird abgenommen</translation>
    </message>
    <message>
        <source>Simulated donors</source>
        <translation>Simulierte Spender</translation>
    </message>
    <message>
        <source>Simulated map</source>
        <translation>Simulierte Karte</translation>
    </message>
    <message>
        <source>Growing the lineages</source>
        <translation>Abstammungslinien werden erzeugt</translation>
    </message>
    <message>
        <source>Simulated lineages</source>
        <translation>Simulierte Abstammungslinien</translation>
    </message>
    <message>
        <source>cell lines</source>
        <translation>Zelllinien</translation>
    </message>
    <message>
        <source>tumours</source>
        <translation>Tumoren</translation>
    </message>
    <message>
        <source>Growing the tumours</source>
        <translation>Tumoren werden erzeugt</translation>
    </message>
    <message>
        <source>Growing the cell lines</source>
        <translation>Zelllinien werden erzeugt</translation>
    </message>
    <message>
        <source>Simulated reprogramming</source>
        <translation>Simulierte Reprogrammierung</translation>
    </message>
    <message>
        <source>Cutting the chromatin</source>
        <translation>Chromatin wird geschnitten</translation>
    </message>
    <message>
        <source>This would be replaced by simulated data. Choose a new or empty folder.</source>
        <translation>Dies würde durch simulierte Daten ersetzt. Wählen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>Sampling the marrow</source>
        <translation>Knochenmark wird entnommen</translation>
    </message>
    <message>
        <source>Simulated therapy</source>
        <translation>Simulierte Therapie</translation>
    </message>
    <message>
        <source>A simulated section has from %1 to %2 spots. Give a size in that range.</source>
        <translation>Ein simulierter Schnitt hat %1 bis %2 Spots. Geben Sie eine Größe in diesem Bereich an.</translation>
    </message>
    <message>
        <source>Growing the tissue</source>
        <translation>Gewebe wird erzeugt</translation>
    </message>
    <message>
        <source>Staining the section</source>
        <translation>Schnitt wird gefärbt</translation>
    </message>
    <message>
        <source>Simulated tumour</source>
        <translation>Simulierter Tumor</translation>
    </message>
    <message>
        <source>These data are simulated, and the H&amp;E is drawn. They come from no patient.</source>
        <translation>Diese Daten sind simuliert, das HE-Bild ist gezeichnet. Sie stammen von keinem Patienten.</translation>
    </message>
    <message>
        <source>Counting the RNA</source>
        <translation>RNA wird gezählt</translation>
    </message>
    <message>
        <source>The scan is too large to be shown without a pyramid. Export it as pyramidal OME-TIFF.</source>
        <translation>Der Scan ist für die Anzeige ohne Pyramide zu groß. Exportieren Sie ihn als pyramidales OME-TIFF.</translation>
    </message>
    <message>
        <source>Reading the scan</source>
        <translation>Scan wird gelesen</translation>
    </message>
    <message>
        <source>The scan does not look like this section&apos;s own image. Check that it belongs to this sample, and correct its position with the Align tool.</source>
        <translation>Der Scan ähnelt dem Bild dieses Schnitts nicht. Prüfen Sie, ob er zu dieser Probe gehört, und korrigieren Sie seine Lage mit „An Landmarken ausrichten“.</translation>
    </message>
    <message>
        <source>Spots that fall outside the scan: %1 of %2. Check that it belongs to this sample, and correct its position with the Align tool.</source>
        <translation>Spots außerhalb des Scans: %1 von %2. Prüfen Sie, ob er zu dieser Probe gehört, und korrigieren Sie seine Lage mit „An Landmarken ausrichten“.</translation>
    </message>
    <message>
        <source>The picture is too large for a progressive or interlaced file. Save it without that option, or as TIFF.</source>
        <translation>Das Bild ist für eine progressive oder Interlaced-Datei zu groß. Speichern Sie es ohne diese Option oder als TIFF.</translation>
    </message>
    <message>
        <source>The scan has too few levels for its size. Export it as pyramidal OME-TIFF.</source>
        <translation>Der Scan hat für seine Größe zu wenige Stufen. Exportieren Sie ihn als pyramidales OME-TIFF.</translation>
    </message>
    <message>
        <source>Preparing the scan for low power</source>
        <translation>Übersichtsvergrößerung wird vorbereitet</translation>
    </message>
    <message>
        <source>Unpacking the scan</source>
        <translation>Scan wird entpackt</translation>
    </message>
    <message>
        <source>The scan unpacks to over %1 GB. Unpack it first.</source>
        <translation>Der Scan ist entpackt über %1 GB groß. Entpacken Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>The file claims %L1 x %L2 pixels, more than it can hold or than can be shown. Copy or export it again.</source>
        <translation>Die Datei gibt %L1 x %L2 Pixel an, mehr als sie enthalten kann oder darstellbar ist. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The scan is cut off, damaged or of a kind that is not read. Copy it again, or export it as OME-TIFF.</source>
        <translation>Der Scan ist unvollständig, beschädigt oder von nicht lesbarem Typ. Kopieren Sie ihn erneut oder exportieren Sie ihn als OME-TIFF.</translation>
    </message>
    <message>
        <source>The scan needs a temporary file, which cannot be made (%1). Check the folder %2.</source>
        <translation>Der Scan braucht eine temporäre Datei, die sich nicht anlegen lässt (%1). Prüfen Sie den Ordner %2.</translation>
    </message>
    <message>
        <source>There is no room to prepare the scan (%1). Free some space in %2.</source>
        <translation>Zum Vorbereiten des Scans fehlt Speicherplatz (%1). Schaffen Sie Platz in %2.</translation>
    </message>
    <message>
        <source>This is not a scan of a kind that is read. Export it as OME-TIFF, SVS, JPEG or PNG.</source>
        <translation>Dieser Scantyp ist nicht lesbar. Exportieren Sie den Scan als OME-TIFF, SVS, JPEG oder PNG.</translation>
    </message>
    <message>
        <source>The TIFF file&apos;s compression is not known, or its strips are over 400 MB. Export it as tiled OME-TIFF.</source>
        <translation>Die Kompression der TIFF-Datei ist unbekannt, oder ihre Streifen sind über 400 MB groß. Exportieren Sie sie als gekacheltes OME-TIFF.</translation>
    </message>
    <message>
        <source>The file holds only a label or an overview. Choose the scan itself.</source>
        <translation>Die Datei enthält nur ein Etikett oder eine Übersicht. Wählen Sie den Scan selbst.</translation>
    </message>
    <message>
        <source>The scan cannot be read (%1). Copy it again, with any folder of the same name.</source>
        <translation>Der Scan ist nicht lesbar (%1). Kopieren Sie ihn erneut, samt einem etwaigen gleichnamigen Ordner.</translation>
    </message>
    <message>
        <source>unknown format</source>
        <translation>unbekanntes Format</translation>
    </message>
    <message>
        <source>The scan is empty or over a million pixels long. Export a part of it.</source>
        <translation>Der Scan ist leer oder über eine Million Pixel lang. Exportieren Sie einen Teil davon.</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>Counts (few: estimates are rough)</source>
        <translation>Counts (wenige: Schätzung grob)</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Counts</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>%1 · spots: %2</source>
        <translation>%1 · Spots: %2</translation>
    </message>
    <message>
        <source>Now click the end</source>
        <translation>Klicken Sie nun auf das Ende</translation>
    </message>
    <message>
        <source> · </source>
        <translation> · </translation>
    </message>
    <message>
        <source>Start of %1</source>
        <translation>Start von %1</translation>
    </message>
    <message>
        <source>The model expects here</source>
        <translation>Das Modell erwartet hier</translation>
    </message>
    <message>
        <source>per 10,000</source>
        <translation>je 10.000</translation>
    </message>
    <message>
        <source>%L1 (%L2 × usual)</source>
        <translation>%L1 (%L2 × üblich)</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>none supported</source>
        <translation>keine gestützt</translation>
    </message>
    <message>
        <source>no samples here</source>
        <translation>hier keine Proben</translation>
    </message>
    <message>
        <source>rise together</source>
        <translation>steigen gemeinsam</translation>
    </message>
    <message>
        <source>move apart</source>
        <translation>gegenläufig</translation>
    </message>
    <message>
        <source>below</source>
        <translation>unter</translation>
    </message>
    <message>
        <source>above the median</source>
        <translation>über dem Median</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>95. Perzentil</translation>
    </message>
    <message>
        <source>too few cells</source>
        <translation>zu wenige Zellen</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Single regions</source>
        <translation>Einzelne Regionen</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>All but %1</source>
        <translation>Alles außer %1</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>All within the quality limits</source>
        <translation>Alles in den Qualitätsgrenzen</translation>
    </message>
    <message>
        <source>the selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>My gene lists</source>
        <translation>Meine Genlisten</translation>
    </message>
    <message>
        <source>limits locked</source>
        <translation>Grenzen fixiert</translation>
    </message>
    <message>
        <source>limits typed</source>
        <translation>Grenzen eingegeben</translation>
    </message>
    <message>
        <source>%L1% clipped</source>
        <translation>%L1% gekappt</translation>
    </message>
    <message>
        <source>high values on top</source>
        <translation>hohe Werte oben</translation>
    </message>
    <message>
        <source>shuffled order</source>
        <translation>zufällige Reihenfolge</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>sum over all genes</source>
        <translation>Summe über alle Gene</translation>
    </message>
    <message>
        <source>estimated share of RNA</source>
        <translation>geschätzter RNA-Anteil</translation>
    </message>
    <message>
        <source>number of genes</source>
        <translation>Genzahl</translation>
    </message>
    <message>
        <source>% of counts</source>
        <translation>% der Counts</translation>
    </message>
    <message>
        <source>above genes of like abundance</source>
        <translation>über ähnlich häufigen Genen</translation>
    </message>
    <message>
        <source>ln(1 + counts per 10,000)</source>
        <translation>ln(1 + Counts je 10.000)</translation>
    </message>
    <message>
        <source>value in the file</source>
        <translation>Wert in der Datei</translation>
    </message>
    <message>
        <source>Hub %1 · %2</source>
        <translation>Hub %1 · %2</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Saved selections</source>
        <translation>Gespeicherte Auswahlen</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Keine Klasse</translation>
    </message>
    <message>
        <source>A figure is 20 to 1,000 mm wide, and its panels are 10 to 1,000 mm high. Choose such a size.</source>
        <translation>Eine Abbildung ist 20 bis 1.000 mm breit, ihre Panels sind 10 bis 1.000 mm hoch. Wählen Sie eine solche Größe.</translation>
    </message>
    <message>
        <source>The resolution must be from 72 to 2,400 dpi. Choose such a one.</source>
        <translation>Die Auflösung muss 72 bis 2.400 dpi betragen. Wählen Sie eine solche.</translation>
    </message>
    <message>
        <source>Text must be from 3 to 36 points. Choose such a size.</source>
        <translation>Text muss 3 bis 36 Punkt groß sein. Wählen Sie eine solche Größe.</translation>
    </message>
    <message>
        <source>The panels would be too small for text of %L1 points. Make them larger, or use fewer columns.</source>
        <translation>Die Panels wären für Text in %L1 Punkt zu klein. Vergrößern Sie sie oder verwenden Sie weniger Spalten.</translation>
    </message>
    <message>
        <source>At %1 dpi the figure would have over 200 million pixels. Lower the resolution or the size.</source>
        <translation>Bei %1 dpi hätte die Abbildung über 200 Millionen Pixel. Verringern Sie Auflösung oder Größe.</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Abbildung %1</translation>
    </message>
    <message>
        <source>This is no list of journals in JSON. Correct it, or delete it to get the built-in ones back.</source>
        <translation>Dies ist keine Journalliste in JSON. Korrigieren Sie sie oder löschen Sie sie, um die mitgelieferte zurückzuerhalten.</translation>
    </message>
    <message>
        <source>Tumour</source>
        <translation>Tumor</translation>
    </message>
    <message>
        <source>Stroma</source>
        <translation>Stroma</translation>
    </message>
    <message>
        <source>Necrosis</source>
        <translation>Nekrose</translation>
    </message>
    <message>
        <source>Immune cells</source>
        <translation>Immunzellen</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>add gene lists</source>
        <translation>Genlisten hinzufügen</translation>
    </message>
    <message>
        <source>change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Nothing is selected. Click a group, or press S and draw a lasso.</source>
        <translation>Nichts ausgewählt. Klicken Sie auf eine Gruppe oder drücken Sie S und ziehen Sie ein Lasso.</translation>
    </message>
    <message>
        <source>save %1</source>
        <translation>%1 speichern</translation>
    </message>
    <message>
        <source>rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>change quality limits</source>
        <translation>Qualitätsgrenzen ändern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used as a name. Give one that is not empty and not yet in use.</source>
        <translation>„%1“ ist als Name nicht möglich. Er darf weder leer noch schon vergeben sein.</translation>
    </message>
    <message>
        <source>recolour %1</source>
        <translation>%1 umfärben</translation>
    </message>
    <message>
        <source>The region &quot;%1&quot; is locked. Choose it and press Ctrl+K to unlock it.</source>
        <translation>Die Region „%1“ ist gesperrt. Wählen Sie sie und drücken Sie zum Entsperren Ctrl+K.</translation>
    </message>
    <message>
        <source>That outline encloses nothing, so no region was made or changed.</source>
        <translation>Dieser Umriss umschließt nichts; keine Region wurde angelegt oder geändert.</translation>
    </message>
    <message>
        <source>erase from %1</source>
        <translation>aus %1 radieren</translation>
    </message>
    <message>
        <source>add to %1</source>
        <translation>zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>draw %1</source>
        <translation>%1 zeichnen</translation>
    </message>
    <message>
        <source>region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>%L1 px²</source>
        <translation>%L1 px²</translation>
    </message>
    <message>
        <source>%L1 µm²</source>
        <translation>%L1 µm²</translation>
    </message>
    <message>
        <source>%L1 mm²</source>
        <translation>%L1 mm²</translation>
    </message>
    <message>
        <source>Poor fit</source>
        <translation>Schlechter Fit</translation>
    </message>
    <message>
        <source>Tissue density</source>
        <translation>Gewebedichte</translation>
    </message>
    <message>
        <source>Nuclei</source>
        <translation>Zellkerne</translation>
    </message>
    <message>
        <source>Mixing entropy</source>
        <translation>Mischungsentropie</translation>
    </message>
    <message>
        <source>Clusters of the mixing</source>
        <translation>Cluster der Durchmischung</translation>
    </message>
    <message>
        <source>Mixing of samples</source>
        <translation>Durchmischung der Proben</translation>
    </message>
    <message>
        <source>Confidence of the call</source>
        <translation>Konfidenz der Zuordnung</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>In the labelled data set</source>
        <translation>Im gelabelten Datensatz</translation>
    </message>
    <message>
        <source>Global pseudotime</source>
        <translation>Globale Pseudozeit</translation>
    </message>
    <message>
        <source>Local clock</source>
        <translation>Lokale Uhr</translation>
    </message>
    <message>
        <source>Gain over clusters (nats)</source>
        <translation>Gewinn ggü. Clustern (Nats)</translation>
    </message>
    <message>
        <source>Clusters of the baseline</source>
        <translation>Cluster der Baseline</translation>
    </message>
    <message>
        <source>Pseudotime, %1</source>
        <translation>Pseudozeit, %1</translation>
    </message>
    <message>
        <source>Use of site %1</source>
        <translation>Nutzung der Stelle %1</translation>
    </message>
    <message>
        <source>Activity of %1</source>
        <translation>Aktivität von %1</translation>
    </message>
    <message>
        <source>Uncertainty of %1</source>
        <translation>Unsicherheit von %1</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 aus %2</translation>
    </message>
    <message>
        <source>Total counts</source>
        <translation>Counts gesamt</translation>
    </message>
    <message>
        <source>Genes detected</source>
        <translation>Nachgewiesene Gene</translation>
    </message>
    <message>
        <source>Mitochondrial share</source>
        <translation>Mitochondrialer Anteil</translation>
    </message>
    <message>
        <source>Score of %1</source>
        <translation>Score von %1</translation>
    </message>
    <message>
        <source>Films are made by the program ffmpeg, which is not installed. Install it, or export numbered frames.</source>
        <translation>Filme erstellt das Programm ffmpeg, das nicht installiert ist. Installieren Sie es oder exportieren Sie nummerierte Einzelbilder.</translation>
    </message>
    <message>
        <source>ffmpeg could not make the film: %1</source>
        <translation>ffmpeg konnte den Film nicht erstellen: %1</translation>
    </message>
    <message>
        <source>Drawing the frames</source>
        <translation>Einzelbilder werden gezeichnet</translation>
    </message>
    <message>
        <source>A frame could not be written. Check that the disk has room.</source>
        <translation>Ein Einzelbild ließ sich nicht schreiben. Prüfen Sie den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>A dot&apos;s size is the share of the group in which the gene is detected, and its colour the mean.</source>
        <translation>Die Punktgröße zeigt den Anteil der Gruppe, in dem das Gen nachgewiesen ist, die Farbe den Mittelwert.</translation>
    </message>
    <message>
        <source>Lines are smoothed means, with 95% bands.</source>
        <translation>Linien sind geglättete Mittelwerte mit 95%-Bändern.</translation>
    </message>
    <message>
        <source>Lines are Gaussian-process means, with 95% posterior bands. Points are samples, sized by their cells.</source>
        <translation>Linien sind Gauß-Prozess-Mittelwerte mit 95%-Posterior-Bändern. Punkte sind Proben, skaliert nach Zellzahl.</translation>
    </message>
    <message>
        <source>Columns are sources, and rows are targets.</source>
        <translation>Spalten sind Quellen, Zeilen sind Ziele.</translation>
    </message>
    <message>
        <source>The map is a UMAP. Rings mark the models, or the labelled samples if the models are over twice as many.</source>
        <translation>Die Karte ist eine UMAP. Ringe markieren die Modelle oder, wenn diese mehr als doppelt so zahlreich sind, die gelabelten Proben.</translation>
    </message>
    <message>
        <source>Insertions are summed over a cell&apos;s nearest neighbours. A letter&apos;s height is its base&apos;s contribution to the predicted log accessibility.</source>
        <translation>Insertionen sind über die nächsten Nachbarn einer Zelle summiert. Die Buchstabenhöhe zeigt den Beitrag der Base zur vorhergesagten log-Zugänglichkeit.</translation>
    </message>
    <message>
        <source>Each row is the mean of a run of cells. Attributions describe the model, not binding.</source>
        <translation>Jede Zeile ist das Mittel aufeinanderfolgender Zellen. Attributionen beschreiben das Modell, nicht die Bindung.</translation>
    </message>
    <message>
        <source>Hatched slots have fewer than three cells.</source>
        <translation>Schraffierte Felder haben weniger als drei Zellen.</translation>
    </message>
    <message>
        <source>The test is a two-sided permutation test of ranks, with the subject as the unit.</source>
        <translation>Der Test ist ein zweiseitiger Permutationstest der Ränge, mit dem Individuum als Einheit.</translation>
    </message>
    <message>
        <source>Predictions are those of a regression forest for lines outside its fold.</source>
        <translation>Die Vorhersagen stammen von einem Regressions-Forest für Linien außerhalb seines Folds.</translation>
    </message>
    <message>
        <source>%1 of them are in the panel.</source>
        <translation>%1 davon sind im Panel.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Split by %1.</source>
        <translation>Aufgeteilt nach %1.</translation>
    </message>
    <message>
        <source>Colours show %1.</source>
        <translation>Farben zeigen %1.</translation>
    </message>
    <message>
        <source>%1 of them are highlighted.</source>
        <translation>%1 davon sind hervorgehoben.</translation>
    </message>
    <message>
        <source>The whole image was adjusted: brightness %L1, contrast %L2, %3.</source>
        <translation>Das ganze Bild wurde angepasst: Helligkeit %L1, Kontrast %L2, %3.</translation>
    </message>
    <message>
        <source>all stains</source>
        <translation>alle Färbungen</translation>
    </message>
    <message>
        <source>haematoxylin alone</source>
        <translation>nur Hämatoxylin</translation>
    </message>
    <message>
        <source>eosin alone</source>
        <translation>nur Eosin</translation>
    </message>
    <message>
        <source>The data are simulated.</source>
        <translation>Die Daten sind simuliert.</translation>
    </message>
    <message>
        <source>Laying out the views</source>
        <translation>Ansichten werden angeordnet</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>Abschluss</translation>
    </message>
    <message>
        <source>≤ %1</source>
        <translation>≤ %1</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>%L1 px</source>
        <translation>%L1 px</translation>
    </message>
    <message>
        <source>%L1 mm</source>
        <translation>%L1 mm</translation>
    </message>
    <message>
        <source>%L1 µm</source>
        <translation>%L1 µm</translation>
    </message>
    <message>
        <source>Panel %1: %2</source>
        <translation>Panel %1: %2</translation>
    </message>
    <message>
        <source>The figure is %1 mm high, and %2 allows %L3. Make the rows lower.</source>
        <translation>Die Abbildung ist %1 mm hoch, %2 erlaubt %L3. Verringern Sie die Zeilenhöhe.</translation>
    </message>
    <message>
        <source>The font %1 is not installed, so %2 takes its place.</source>
        <translation>Die Schrift %1 ist nicht installiert und wird durch %2 ersetzt.</translation>
    </message>
    <message>
        <source>Some text is under the %L1 points that the journal allows: %2.</source>
        <translation>Einiger Text ist kleiner als die vom Journal erlaubten %L1 Punkt: %2.</translation>
    </message>
    <message>
        <source>Some labels are cut short or do not fit: %1.</source>
        <translation>Einige Beschriftungen sind gekürzt oder passen nicht: %1.</translation>
    </message>
    <message>
        <source>Some labels overlap others: %1.</source>
        <translation>Einige Beschriftungen überlappen sich: %1.</translation>
    </message>
    <message>
        <source>No installed font has all the letters of: %1.</source>
        <translation>Keine installierte Schrift hat alle Zeichen von: %1.</translation>
    </message>
    <message>
        <source>Its image has only %1 dpi at this size. Attach the full scan, or show more of the tissue.</source>
        <translation>Das Bild hat in dieser Größe nur %1 dpi. Hängen Sie den vollen Scan an oder zeigen Sie mehr Gewebe.</translation>
    </message>
    <message>
        <source>A figure is written as .pdf, .svg, .png or .tiff. End its name with one of these.</source>
        <translation>Eine Abbildung wird als .pdf, .svg, .png oder .tiff geschrieben. Verwenden Sie eine dieser Endungen.</translation>
    </message>
    <message>
        <source>The picture could not be made: %1. Try another format.</source>
        <translation>Das Bild ließ sich nicht erstellen: %1. Versuchen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Its view has nothing to show.</source>
        <translation>Seine Ansicht hat nichts zu zeigen.</translation>
    </message>
    <message>
        <source>It has no scale bar in microns, since the size of a pixel is not known.</source>
        <translation>Es hat keinen Maßstabsbalken in Mikrometern, da die Pixelgröße unbekannt ist.</translation>
    </message>
    <message>
        <source>What coloured it is not in the data: %1.</source>
        <translation>Wonach es gefärbt war, fehlt in den Daten: %1.</translation>
    </message>
    <message>
        <source>Its data set is no longer in the project.</source>
        <translation>Sein Datensatz ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Keep them for other genes</source>
        <translation>Für andere Gene behalten</translation>
    </message>
    <message>
        <source>Colours and points</source>
        <translation>Farben und Punkte</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>Farbskala</translation>
    </message>
    <message>
        <source>Viridis</source>
        <translation>Viridis</translation>
    </message>
    <message>
        <source>Magma</source>
        <translation>Magma</translation>
    </message>
    <message>
        <source>Cividis</source>
        <translation>Cividis</translation>
    </message>
    <message>
        <source>Blues</source>
        <translation>Blautöne</translation>
    </message>
    <message>
        <source>Blue to red</source>
        <translation>Blau bis Rot</translation>
    </message>
    <message>
        <source>% of the values</source>
        <translation>% der Werte</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Kappen</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Drawing order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>High values on top</source>
        <translation>Hohe Werte oben</translation>
    </message>
    <message>
        <source>Point size</source>
        <translation>Punktgröße</translation>
    </message>
    <message>
        <source>Brightness and contrast</source>
        <translation>Helligkeit und Kontrast</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Stain</source>
        <translation>Färbung</translation>
    </message>
    <message>
        <source>As scanned</source>
        <translation>Wie gescannt</translation>
    </message>
    <message>
        <source>Haematoxylin only</source>
        <translation>Nur Hämatoxylin</translation>
    </message>
    <message>
        <source>Eosin only</source>
        <translation>Nur Eosin</translation>
    </message>
    <message>
        <source>, …</source>
        <translation>, …</translation>
    </message>
    <message>
        <source>Gene list</source>
        <translation>Genliste</translation>
    </message>
    <message>
        <source>For dot plots, heat maps and a score. To read lists from a file, drop it on the window.</source>
        <translation>Für Dotplots, Heatmaps und einen Score. Um Listen aus einer Datei zu lesen, ziehen Sie diese ins Fenster.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Symbols or Ensembl ids in any letter case, separated by spaces, commas or lines.</source>
        <translation>Symbole oder Ensembl-IDs, groß oder klein geschrieben, getrennt durch Leerzeichen, Kommas oder Zeilen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Found: %1.</source>
        <translation>Gefunden: %1.</translation>
    </message>
    <message>
        <source>Tissuary</source>
        <translation>Tissuary</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Choose one, or type your own. Regions of one class are counted together.</source>
        <translation>Wählen Sie eine oder geben Sie eine eigene ein. Regionen einer Klasse werden zusammen gezählt.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>A locked region cannot be changed, moved or deleted.</source>
        <translation>Eine gesperrte Region lässt sich nicht ändern, verschieben oder löschen.</translation>
    </message>
    <message>
        <source>lock %1</source>
        <translation>%1 sperren</translation>
    </message>
    <message>
        <source>unlock %1</source>
        <translation>%1 entsperren</translation>
    </message>
    <message>
        <source>A table of %1 rows</source>
        <translation>Eine Tabelle mit %1 Zeilen</translation>
    </message>
    <message>
        <source>ATAC fragments of %1 cells</source>
        <translation>ATAC-Fragmente von %1 Zellen</translation>
    </message>
    <message>
        <source>ATAC fragments, pooled</source>
        <translation>ATAC-Fragmente, gepoolt</translation>
    </message>
    <message>
        <source>%1 from %2 samples</source>
        <translation>%1 aus %2 Proben</translation>
    </message>
    <message>
        <source>Run on: %1</source>
        <translation>Angewandt auf: %1</translation>
    </message>
    <message>
        <source>Seed %1, took %L2 s</source>
        <translation>Seed %1, Dauer %L2 s</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1%</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Agreement in v</source>
        <translation>Übereinst. in v</translation>
    </message>
    <message>
        <source>Agreement in z</source>
        <translation>Übereinst. in z</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>Aligniert</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>Auch</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Archetype</source>
        <translation>Archetyp</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>Attribution</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Bayes factor</source>
        <translation>Bayes-Faktor</translation>
    </message>
    <message>
        <source>Best pair</source>
        <translation>Bestes Paar</translation>
    </message>
    <message>
        <source>Binary score</source>
        <translation>Binär-Score</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Zugeordnet</translation>
    </message>
    <message>
        <source>Centred only</source>
        <translation>Nur zentriert</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Chromosome</source>
        <translation>Chromosom</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Klarheit</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Spread over clusters</source>
        <translation>Streuung über Cluster</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>Kombiniert</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>Konkordanz</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Konsens</translation>
    </message>
    <message>
        <source>Coordination</source>
        <translation>Koordination</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Korrelation</translation>
    </message>
    <message>
        <source>Count r</source>
        <translation>Count-r</translation>
    </message>
    <message>
        <source>Counterfactual</source>
        <translation>Kontrafaktisch</translation>
    </message>
    <message>
        <source>Counts a cell</source>
        <translation>Counts je Zelle</translation>
    </message>
    <message>
        <source>Decoded</source>
        <translation>Dekodiert</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>Dependent lines</source>
        <translation>Abhängige Linien</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Disrupted</source>
        <translation>Gestört</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>P of that trend</source>
        <translation>P des Trends</translation>
    </message>
    <message>
        <source>Trend with distance</source>
        <translation>Trend mit Abstand</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Divergenz</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Gezogen</translation>
    </message>
    <message>
        <source>Dynamic r</source>
        <translation>Dynamik-r</translation>
    </message>
    <message>
        <source>Effect size</source>
        <translation>Effektstärke</translation>
    </message>
    <message>
        <source>Eigenvalue</source>
        <translation>Eigenwert</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>Entropie</translation>
    </message>
    <message>
        <source>If fully mixed</source>
        <translation>Voll gemischt</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzwert</translation>
    </message>
    <message>
        <source>Explained</source>
        <translation>Erklärt</translation>
    </message>
    <message>
        <source>F held out</source>
        <translation>F (Testdaten)</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Fit</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>Spread over slots</source>
        <translation>Streuung über Felder</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Testdaten</translation>
    </message>
    <message>
        <source>Greatest spread</source>
        <translation>Größte Streuung</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>Wichtigkeit</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Bekannt</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Least on top</source>
        <translation>Min. an der Spitze</translation>
    </message>
    <message>
        <source>Least possible P</source>
        <translation>Kleinstmögliches P</translation>
    </message>
    <message>
        <source>Length scale</source>
        <translation>Längenskala</translation>
    </message>
    <message>
        <source>Ligand</source>
        <translation>Ligand</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Ladung</translation>
    </message>
    <message>
        <source>log₂ fold</source>
        <translation>log₂ FC</translation>
    </message>
    <message>
        <source>log₂ ratio</source>
        <translation>log₂-Verhältnis</translation>
    </message>
    <message>
        <source>Gain in logit</source>
        <translation>Logit-Gewinn</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Niedriger</translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation>Unteres Quartil</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>With the mean shift</source>
        <translation>Mit mittl. Versatz</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Most mistaken for it</source>
        <translation>Meist verwechselt</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Motif</source>
        <translation>Motiv</translation>
    </message>
    <message>
        <source>Mutagenesis</source>
        <translation>Mutagenese</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>An der Spitze</translation>
    </message>
    <message>
        <source>Nats an insertion</source>
        <translation>Nats je Insertion</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Normalised score</source>
        <translation>Normierter Score</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>On target</source>
        <translation>Im Ziel</translation>
    </message>
    <message>
        <source>Only first</source>
        <translation>Nur erste</translation>
    </message>
    <message>
        <source>Only second</source>
        <translation>Nur zweite</translation>
    </message>
    <message>
        <source>Ordering</source>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>Ordering ratio</source>
        <translation>Ordnungsquote</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>Adjusted P</source>
        <translation>Adjust. P</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Übergeordnet</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Path A</source>
        <translation>Pfad A</translation>
    </message>
    <message>
        <source>Path B</source>
        <translation>Pfad B</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Peak</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrsch.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Receiver</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>Receptor</source>
        <translation>Rezeptor</translation>
    </message>
    <message>
        <source>Reconstructed</source>
        <translation>Rekonstruiert</translation>
    </message>
    <message>
        <source>LRP</source>
        <translation>LRP</translation>
    </message>
    <message>
        <source>Resemblance</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation>Robustheit</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Selectivity</source>
        <translation>Selektivität</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>Sender</translation>
    </message>
    <message>
        <source>Gene set</source>
        <translation>Genset</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Share inside</source>
        <translation>Anteil innen</translation>
    </message>
    <message>
        <source>Share of times</source>
        <translation>Anteil der Zeiten</translation>
    </message>
    <message>
        <source>Share outside</source>
        <translation>Anteil außen</translation>
    </message>
    <message>
        <source>Mean shift of other types</source>
        <translation>Mittl. Versatz anderer Typen</translation>
    </message>
    <message>
        <source>Chance of sign</source>
        <translation>Vorzeichen-Wahrsch.</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>Spots</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Strand</source>
        <translation>Strang</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Strongly selective</source>
        <translation>Stark selektiv</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Individuum</translation>
    </message>
    <message>
        <source>Spread over subjects</source>
        <translation>Streuung über Individuen</translation>
    </message>
    <message>
        <source>Sum of scores</source>
        <translation>Score-Summe</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>Gestützt</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Zu</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>Schwellen</translation>
    </message>
    <message>
        <source>Top genes</source>
        <translation>Top-Gene</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Without bias</source>
        <translation>Ohne Bias</translation>
    </message>
    <message>
        <source>Uncorrected</source>
        <translation>Unkorrigiert</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>Oberes Quartil</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Varianz</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Within states</source>
        <translation>In Zuständen</translation>
    </message>
    <message>
        <source>The correlation, over spots, between a state&apos;s share and its markers&apos; share of the counts. Near 1, the state is what its name says.</source>
        <translation>Die Korrelation über Spots zwischen dem Anteil eines Zustands und dem Count-Anteil seiner Marker. Nahe 1 ist der Zustand, was sein Name besagt.</translation>
    </message>
    <message>
        <source>This state was not found here.</source>
        <translation>Dieser Zustand wurde hier nicht gefunden.</translation>
    </message>
    <message>
        <source>The data do not support this state.</source>
        <translation>Die Daten stützen diesen Zustand nicht.</translation>
    </message>
    <message>
        <source>It cannot be told apart from %1.</source>
        <translation>Er ist von %1 nicht zu unterscheiden.</translation>
    </message>
    <message>
        <source>Split into subtypes…</source>
        <translation>In Subtypen teilen…</translation>
    </message>
    <message>
        <source>Merge with</source>
        <translation>Vereinen mit</translation>
    </message>
    <message>
        <source>Add a state that the markers miss…</source>
        <translation>Von Markern nicht erfassten Zustand ergänzen…</translation>
    </message>
    <message>
        <source>Split into its clusters</source>
        <translation>In ihre Cluster teilen</translation>
    </message>
    <message>
        <source>Split into smaller clusters</source>
        <translation>In kleinere Cluster teilen</translation>
    </message>
    <message>
        <source>split %1</source>
        <translation>%1 teilen</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>Eingliedern in</translation>
    </message>
    <message>
        <source>merge %1</source>
        <translation>%1 vereinen</translation>
    </message>
    <message>
        <source>Cluster all again…</source>
        <translation>Alles neu clustern…</translation>
    </message>
    <message>
        <source>Tissue</source>
        <translation>Gewebe</translation>
    </message>
    <message>
        <source>Composition</source>
        <translation>Zusammensetzung</translation>
    </message>
    <message>
        <source>Regions and hubs</source>
        <translation>Regionen und Hubs</translation>
    </message>
    <message>
        <source>Dot plot</source>
        <translation>Dotplot</translation>
    </message>
    <message>
        <source>Violins</source>
        <translation>Violinplots</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Table of a result</source>
        <translation>Ergebnistabelle</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Volcano-Plot</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>Trends</translation>
    </message>
    <message>
        <source>Along the paths</source>
        <translation>Entlang der Pfade</translation>
    </message>
    <message>
        <source>Genes by peak</source>
        <translation>Gene nach Maximum</translation>
    </message>
    <message>
        <source>Estimates with intervals</source>
        <translation>Schätzwerte mit Intervallen</translation>
    </message>
    <message>
        <source>Network over time</source>
        <translation>Netzwerk über die Zeit</translation>
    </message>
    <message>
        <source>Curves over time</source>
        <translation>Kurven über die Zeit</translation>
    </message>
    <message>
        <source>Strength of edges</source>
        <translation>Kantenstärke</translation>
    </message>
    <message>
        <source>Edges or prior as a heat map</source>
        <translation>Kanten oder Prior als Heatmap</translation>
    </message>
    <message>
        <source>Tensor heat map</source>
        <translation>Tensor-Heatmap</translation>
    </message>
    <message>
        <source>Tensor in 3D</source>
        <translation>Tensor in 3D</translation>
    </message>
    <message>
        <source>Before and after alignment</source>
        <translation>Vor und nach dem Alignment</translation>
    </message>
    <message>
        <source>Cells and bases</source>
        <translation>Zellen und Basen</translation>
    </message>
    <message>
        <source>Heat map of a table</source>
        <translation>Heatmap einer Tabelle</translation>
    </message>
    <message>
        <source>Points of a table</source>
        <translation>Punkte einer Tabelle</translation>
    </message>
    <message>
        <source>Shares of each sample</source>
        <translation>Anteile jeder Probe</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Loss or other curves</source>
        <translation>Verlust oder andere Kurven</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Objektträger</translation>
    </message>
    <message>
        <source>Diversity</source>
        <translation>Diversität</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Signaturen</translation>
    </message>
    <message>
        <source>Unmixed</source>
        <translation>Entmischt</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignment</translation>
    </message>
    <message>
        <source>As tumours</source>
        <translation>Als Tumoren</translation>
    </message>
    <message>
        <source>Biomarkers</source>
        <translation>Biomarker</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Netzwerke</translation>
    </message>
    <message>
        <source>Name exactly one sample sheet.</source>
        <translation>Nennen Sie genau eine Probenliste.</translation>
    </message>
    <message>
        <source>Name the projects to gather, and add --out NAME.tissuary.</source>
        <translation>Nennen Sie die zu sammelnden Projekte, und ergänzen Sie --out NAME.tissuary.</translation>
    </message>
    <message>
        <source>This is not a project. Name one that was written with --project.</source>
        <translation>Das ist kein Projekt. Nennen Sie eines, das mit --project geschrieben wurde.</translation>
    </message>
    <message>
        <source>Prints the rows of a sample sheet as JSON.</source>
        <translation>Gibt die Zeilen einer Probenliste als JSON aus.</translation>
    </message>
    <message>
        <source>Copies the data and results of several projects into a new one.</source>
        <translation>Kopiert die Daten und Ergebnisse mehrerer Projekte in ein neues.</translation>
    </message>
    <message>
        <source>The project to create.</source>
        <translation>Das anzulegende Projekt.</translation>
    </message>
    <message>
        <source>Reads just this row of the sample sheet.</source>
        <translation>Liest nur diese Zeile der Probenliste.</translation>
    </message>
    <message>
        <source>--only chooses a row of a sample sheet. Add --samples SHEET.</source>
        <translation>--only wählt eine Zeile einer Probenliste. Ergänzen Sie --samples SHEET.</translation>
    </message>
    <message>
        <source>Help on this &amp;view</source>
        <translation>Hilfe zu dieser A&amp;nsicht</translation>
    </message>
    <message>
        <source>&amp;Walk-throughs</source>
        <translation>&amp;Anleitungen</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;About Tissuary</source>
        <translation>Über &amp;Tissuary</translation>
    </message>
    <message>
        <source>About Tissuary</source>
        <translation>Über Tissuary</translation>
    </message>
    <message>
        <source>Tissuary %1

Free software under the GNU General Public License, version 3 or later, with no warranty.

The manual says which papers each method follows. The built-in marker sets were compiled from general knowledge. The German and Chinese texts were translated by a language model.</source>
        <translation>Tissuary %1

Freie Software unter der GNU General Public License, Version 3 oder später, ohne Gewährleistung.

Das Handbuch nennt die Arbeiten, denen jede Methode folgt. Die eingebauten Markersets wurden aus Allgemeinwissen zusammengestellt. Die deutschen und chinesischen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The language changes when Tissuary next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Tissuary.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Spra&amp;che</translation>
    </message>
    <message>
        <source>This would need about %L1 GB more of memory, and %L2 GB are free. Close other programs, choose fewer cells or genes, or use a larger computer.</source>
        <translation>Das bräuchte etwa %L1 GB mehr Arbeitsspeicher, und %L2 GB sind frei. Schließen Sie andere Programme, wählen Sie weniger Zellen oder Gene, oder nutzen Sie einen größeren Rechner.</translation>
    </message>
    <message>
        <source>It has no sample &quot;%1&quot;. Choose one of: %2.</source>
        <translation>Es enthält keine Probe „%1“. Wählen Sie eine von: %2.</translation>
    </message>
    <message>
        <source>These values are scaled, since some are negative, and the model&apos;s were not. Give values such as log2(TPM + 1).</source>
        <translation>Diese Werte sind skaliert, da einige negativ sind, die des Modells aber nicht. Geben Sie Werte wie log2(TPM + 1) an.</translation>
    </message>
    <message>
        <source>Samples left out for repeating an earlier id: %1 (%2).</source>
        <translation>Wegen einer wiederholten ID ausgelassene Proben: %1 (%2).</translation>
    </message>
    <message>
        <source>Cluster</source>
        <comment>verb</comment>
        <translation>Clustern</translation>
    </message>
    <message>
        <source>Map</source>
        <comment>verb</comment>
        <translation>Kartieren</translation>
    </message>
    <message>
        <source>Measure</source>
        <comment>verb</comment>
        <translation>Messen</translation>
    </message>
    <message>
        <source>The ends of the fragments in %1 show the sequence preference of Tn5 in only parts of it, so this seems to be another release of the genome. Give the one that the reads were aligned to, or set the shift yourself (--shift 0,0).</source>
        <translation>Die Enden der Fragmente in %1 zeigen die Sequenzpräferenz von Tn5 nur in Teilen davon; es scheint also eine andere Version des Genoms zu sein. Geben Sie das Genom an, an das die Reads aligniert wurden, oder setzen Sie den Versatz selbst (--shift 0,0).</translation>
    </message>
    <message>
        <source>Match</source>
        <comment>verb</comment>
        <translation>Abgleichen</translation>
    </message>
    <message>
        <source>Choose where to put the files that the command needs</source>
        <translation>Wählen Sie, wohin die Dateien kommen, die der Befehl braucht</translation>
    </message>
    <message>
        <source>%1 %2 inputs</source>
        <translation>%1 %2 Eingaben</translation>
    </message>
    <message>
        <source>Copy run as co&amp;mmand line</source>
        <translation>Lauf als &amp;Befehlszeile kopieren</translation>
    </message>
    <message>
        <source>The matrix is too large for the memory, and could not be kept in this folder (%1). Free some space there, or use a larger computer.</source>
        <translation>Die Matrix ist zu groß für den Arbeitsspeicher und ließ sich nicht in diesem Ordner ablegen (%1). Schaffen Sie dort Platz, oder nutzen Sie einen größeren Rechner.</translation>
    </message>
    <message>
        <source>Clustering, and laying out the maps</source>
        <translation>Cluster werden gebildet und Karten angeordnet</translation>
    </message>
    <message>
        <source>This result does not record which spots or cells it used. Run the analysis again.</source>
        <translation>Dieses Ergebnis hält nicht fest, welche Spots oder Zellen es verwendet hat. Führen Sie die Analyse erneut aus.</translation>
    </message>
    <message>
        <source>A table of the ids to analyse. Unlike with --where, the others keep their rows, with empty cells.</source>
        <translation>Eine Tabelle der IDs, die analysiert werden. Anders als bei --where behalten die übrigen ihre Zeilen, mit leeren Feldern.</translation>
    </message>
    <message>
        <source>A table with a column for each of some annotations, which lists its groups in the order to use.</source>
        <translation>Eine Tabelle mit je einer Spalte für einige Annotationen, die deren Gruppen in der gewünschten Reihenfolge aufführt.</translation>
    </message>
    <message>
        <source>Some samples have fewer than %1 cells, and count for little. Their times: %2.</source>
        <translation>Einige Proben haben weniger als %1 Zellen und zählen kaum. Ihre Zeiten: %2.</translation>
    </message>
    <message>
        <source>The data do not support the shares of: %1.</source>
        <translation>Die Daten stützen diese Anteile nicht: %1.</translation>
    </message>
    <message>
        <source>Not measured under these names (%1): %2</source>
        <translation>Unter diesen Namen nicht gemessen (%1): %2</translation>
    </message>
    <message>
        <source>Too few cell states were found to test (%1). Deconvolve again, with markers or a reference for this tissue.</source>
        <translation>Es wurden zu wenige Zellzustände für einen Test gefunden (%1). Dekonvolvieren Sie erneut, mit Markern oder einer Referenz für dieses Gewebe.</translation>
    </message>
    <message>
        <source>No command can open %1 as it was used here. Export it as AnnData, and run again with that file.</source>
        <translation>Kein Befehl kann %1 so öffnen, wie es hier verwendet wurde. Exportieren Sie es als AnnData und rechnen Sie mit dieser Datei erneut.</translation>
    </message>
    <message>
        <source>The mode &quot;reference&quot; needs labelled cells, or a table of genes by cell types.</source>
        <translation>Der Modus &quot;reference&quot; braucht annotierte Zellen oder eine Tabelle von Genen und Zelltypen.</translation>
    </message>
    <message>
        <source>The markers were not used, because the mode is &quot;%1&quot;.</source>
        <translation>Die Marker wurden nicht verwendet, weil der Modus &quot;%1&quot; ist.</translation>
    </message>
    <message>
        <source>The reference was not used, because the mode is &quot;%1&quot;.</source>
        <translation>Die Referenz wurde nicht verwendet, weil der Modus &quot;%1&quot; ist.</translation>
    </message>
    <message>
        <source>States cannot be added in that way here. With a reference, add a state by its genes; with archetypes, raise the number of states.</source>
        <translation>So lassen sich hier keine Zustände hinzufügen. Mit einer Referenz fügen Sie einen Zustand über seine Gene hinzu; mit Archetypen erhöhen Sie die Anzahl der Zustände.</translation>
    </message>
    <message>
        <source>None of the genes that tell its types apart has counts in %1.</source>
        <translation>Keines der Gene, die ihre Typen unterscheiden, hat Counts in %1.</translation>
    </message>
    <message>
        <source>The reference has no raw counts of single cells, so all cells are taken to hold as much RNA, and the shares of cells equal those of RNA.</source>
        <translation>Die Referenz hat keine Rohcounts einzelner Zellen. Daher gilt für alle Zellen die gleiche RNA-Menge, und die Zellanteile gleichen den RNA-Anteilen.</translation>
    </message>
    <message>
        <source>Matching genes</source>
        <translation>Gene werden abgeglichen</translation>
    </message>
    <message>
        <source>No state is named as epithelium or as a tumour. Name the tumour&apos;s states (--tumour), or fit once and right-click one.</source>
        <translation>Kein Zustand ist als Epithel oder Tumor benannt. Nennen Sie die Zustände des Tumors (--tumour), oder rechnen Sie einmal und klicken Sie mit der rechten Maustaste auf einen.</translation>
    </message>
    <message>
        <source>%1, low RNA</source>
        <translation>%1, wenig RNA</translation>
    </message>
    <message>
        <source>Low RNA</source>
        <translation>Wenig RNA</translation>
    </message>
    <message>
        <source>%1, %2 high</source>
        <translation>%1, %2 hoch</translation>
    </message>
    <message>
        <source>Some hubs are unstable, so do not rely on their borders. See the table of their composition, and try another number of hubs.</source>
        <translation>Einige Hubs sind instabil; verlassen Sie sich nicht auf ihre Grenzen. Sehen Sie in die Tabelle ihrer Zusammensetzung und versuchen Sie eine andere Anzahl Hubs.</translation>
    </message>
    <message>
        <source>Neighbouring spots are no more alike than distant ones, so the hubs are no territories.</source>
        <translation>Benachbarte Spots ähneln sich nicht mehr als entfernte; die Hubs sind daher keine Territorien.</translation>
    </message>
    <message>
        <source>The spots differ by no more than noise, so there are no true hubs.</source>
        <translation>Die Spots unterscheiden sich nur durch Rauschen; es gibt also keine echten Hubs.</translation>
    </message>
    <message>
        <source>The spots differ too little to form as many hubs as were asked for.</source>
        <translation>Die Spots unterscheiden sich zu wenig, um so viele Hubs zu bilden wie verlangt.</translation>
    </message>
    <message>
        <source>How the hubs were found</source>
        <translation>Wie die Hubs gefunden wurden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no hubs to merge. Join numbers from 1 to %2 with plus signs, such as 1+2.</source>
        <translation>&quot;%1&quot; nennt keine Hubs zum Zusammenführen. Verbinden Sie Zahlen von 1 bis %2 mit Pluszeichen, etwa 1+2.</translation>
    </message>
    <message>
        <source>Stability of the hubs</source>
        <translation>Stabilität der Hubs</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be added as a state. Write a name, an equals sign and genes that are counted in %2.</source>
        <translation>&quot;%1&quot; lässt sich nicht als Zustand hinzufügen. Schreiben Sie einen Namen, ein Gleichheitszeichen und Gene, die in %2 gezählt sind.</translation>
    </message>
    <message>
        <source>Labelled single cells, or a table of genes by cell types, in place of markers.</source>
        <translation>Annotierte Einzelzellen oder eine Tabelle von Genen und Zelltypen, anstelle von Markern.</translation>
    </message>
    <message>
        <source>Its cell types</source>
        <translation>Ihre Zelltypen</translation>
    </message>
    <message>
        <source>The reference&apos;s column of labels. Left unset, it is the one named cell type. A table of genes by cell types needs none.</source>
        <translation>Die Spalte der Referenz mit den Labels. Ohne Angabe ist es die mit dem Namen cell type. Eine Tabelle von Genen und Zelltypen braucht keine.</translation>
    </message>
    <message>
        <source>Tumour present</source>
        <translation>Tumor vorhanden</translation>
    </message>
    <message>
        <source>Takes the epithelium as the tumour, and classes hubs as intratumoral, peritumoral or stromal. Markers alone do not show malignancy.</source>
        <translation>Nimmt das Epithel als Tumor und stuft Hubs als intratumoral, peritumoral oder stromal ein. Marker allein zeigen keine Malignität.</translation>
    </message>
    <message>
        <source>Archetypes are the most extreme spots of this tissue. With both, the markers are refined for this tissue and fitted again. Left unset, a reference or markers are used if there are any.</source>
        <translation>Archetypen sind die extremsten Spots dieses Gewebes. Mit beiden werden die Marker für dieses Gewebe verfeinert und erneut angepasst. Ohne Angabe werden eine Referenz oder Marker verwendet, falls vorhanden.</translation>
    </message>
    <message>
        <source>The states that make up the tumour, separated by semicolons. Left unset, they are those whose names speak of one.</source>
        <translation>Die Zustände, aus denen der Tumor besteht, durch Semikolons getrennt. Ohne Angabe sind es die, deren Name einen Tumor nennt.</translation>
    </message>
    <message>
        <source>Labels of the reference</source>
        <translation>Labels der Referenz</translation>
    </message>
    <message>
        <source>A table of the reference&apos;s cells and their types, if its own file has none.</source>
        <translation>Eine Tabelle der Zellen der Referenz und ihrer Typen, falls ihre eigene Datei keine enthält.</translation>
    </message>
    <message>
        <source>Scale of hubs</source>
        <translation>Maßstab der Hubs</translation>
    </message>
    <message>
        <source>How many neighbours each spot or cell is averaged over. More give broader, smoother hubs. Left unset, it is chosen from the data.</source>
        <translation>Über wie viele Nachbarn jeder Spot oder jede Zelle gemittelt wird. Mehr ergeben breitere, glattere Hubs. Ohne Angabe wird es aus den Daten gewählt.</translation>
    </message>
    <message>
        <source>Batch correction (Harmony)</source>
        <translation>Batch-Korrektur (Harmony)</translation>
    </message>
    <message>
        <source>Lets samples and patients share hubs. It can hide a true difference between them.</source>
        <translation>Lässt Proben und Patienten Hubs teilen. Das kann einen echten Unterschied zwischen ihnen verdecken.</translation>
    </message>
    <message>
        <source>Merge hubs</source>
        <translation>Hubs zusammenführen</translation>
    </message>
    <message>
        <source>Numbers of hubs to join, such as 1+3. Hubs are numbered again after each merge.</source>
        <translation>Nummern der Hubs, die zusammengeführt werden, etwa 1+3. Nach jedem Zusammenführen wird neu nummeriert.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds measurements, not cell types.</source>
        <translation>Die Spalte &quot;%1&quot; enthält Messwerte, keine Zelltypen.</translation>
    </message>
    <message>
        <source>The reference has no labels. Add a table of its cell types (--reference-annotations), or give a table of genes by cell types.</source>
        <translation>Die Referenz hat keine Labels. Fügen Sie eine Tabelle ihrer Zelltypen hinzu (--reference-annotations), oder geben Sie eine Tabelle von Genen und Zelltypen an.</translation>
    </message>
    <message>
        <source>Name the column that holds the reference&apos;s cell types (--label). It has: %1.</source>
        <translation>Nennen Sie die Spalte mit den Zelltypen der Referenz (--label). Sie hat: %1.</translation>
    </message>
    <message>
        <source>The reference spells its genes in another letter case, so it may be of another species. Genes of the same name were taken as the same: %L1.</source>
        <translation>Die Referenz schreibt ihre Gene in anderer Groß- und Kleinschreibung und stammt vielleicht von einer anderen Art. Gleichnamige Gene wurden gleichgesetzt: %L1.</translation>
    </message>
    <message>
        <source>A reference needs from 2 to %1 cell types, and this has %L2. Choose another column of labels.</source>
        <translation>Eine Referenz braucht 2 bis %1 Zelltypen, und diese hat %L2. Wählen Sie eine andere Spalte mit Labels.</translation>
    </message>
    <message>
        <source>Types with fewer than %1 cells in the reference, whose profiles are rough: %2</source>
        <translation>Typen mit weniger als %1 Zellen in der Referenz, deren Profile ungenau sind: %2</translation>
    </message>
    <message>
        <source>Scale of the reference</source>
        <translation>Skala der Referenz</translation>
    </message>
    <message>
        <source>a reference</source>
        <translation>eine Referenz</translation>
    </message>
    <message>
        <source>Cells of the reference left out for having no label: %L1.</source>
        <translation>Zellen der Referenz, die mangels Label ausgelassen wurden: %L1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left out: it expresses none of the shared genes.</source>
        <translation>&quot;%1&quot; wurde ausgelassen: Es exprimiert keines der gemeinsamen Gene.</translation>
    </message>
    <message>
        <source>The reference&apos;s values are logarithms, which were undone.</source>
        <translation>Die Werte der Referenz sind Logarithmen, die rückgängig gemacht wurden.</translation>
    </message>
    <message>
        <source>The reference does not fit this tissue: the types that were found hold %1% of the RNA, and %2 lead the rest. It may be of another tissue, or lack this one&apos;s main cell type.</source>
        <translation>Die Referenz passt nicht zu diesem Gewebe: Die gefundenen Typen halten %1 % der RNA, und %2 führen den Rest an. Sie stammt vielleicht aus einem anderen Gewebe, oder ihr fehlt der Hauptzelltyp dieses Gewebes.</translation>
    </message>
    <message>
        <source>The markers do not fit this tissue: the states that were found hold %1% of the RNA, and %2 lead the rest. They may be of another tissue, or lack this one&apos;s main cell type.</source>
        <translation>Die Marker passen nicht zu diesem Gewebe: Die gefundenen Zustände halten %1 % der RNA, und %2 führen den Rest an. Sie stammen vielleicht aus einem anderen Gewebe, oder ihnen fehlt der Hauptzelltyp dieses Gewebes.</translation>
    </message>
    <message>
        <source>%1% of the RNA is unexplained, led by %2. A cell type may be missing.</source>
        <translation>%1 % der RNA sind unerklärt, angeführt von %2. Vielleicht fehlt ein Zelltyp.</translation>
    </message>
    <message>
        <source>Share of each spot&apos;s cells</source>
        <translation>Anteil an den Zellen jedes Spots</translation>
    </message>
    <message>
        <source>Lower 95% limit of each share</source>
        <translation>Untere 95-%-Grenze jedes Anteils</translation>
    </message>
    <message>
        <source>Upper 95% limit of each share</source>
        <translation>Obere 95-%-Grenze jedes Anteils</translation>
    </message>
    <message>
        <source>%1 (not found)</source>
        <translation>%1 (nicht gefunden)</translation>
    </message>
    <message>
        <source>share of RNA (95% interval)</source>
        <translation>Anteil der RNA (95-%-Intervall)</translation>
    </message>
    <message>
        <source>Lower 95% limit of %1</source>
        <translation>Untere 95-%-Grenze von %1</translation>
    </message>
    <message>
        <source>Upper 95% limit of %1</source>
        <translation>Obere 95-%-Grenze von %1</translation>
    </message>
    <message>
        <source>Share of cells: %1</source>
        <translation>Zellanteil: %1</translation>
    </message>
    <message>
        <source>Grouped by</source>
        <translation>Gruppiert nach</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Stabilität</translation>
    </message>
    <message>
        <source>Stability: %L1</source>
        <translation>Stabilität: %L1</translation>
    </message>
    <message>
        <source>This hub is unstable: other fits draw it differently.</source>
        <translation>Dieser Hub ist instabil: Andere Anpassungen ziehen ihn anders.</translation>
    </message>
    <message>
        <source>Patients with this hub: %1</source>
        <translation>Patienten mit diesem Hub: %1</translation>
    </message>
    <message>
        <source>Samples with this hub: %1</source>
        <translation>Proben mit diesem Hub: %1</translation>
    </message>
    <message>
        <source>Make it a state…</source>
        <translation>Zum Zustand machen…</translation>
    </message>
    <message>
        <source>Take as the tumour…</source>
        <translation>Als Tumor nehmen…</translation>
    </message>
    <message>
        <source>Number and scale of hubs…</source>
        <translation>Anzahl und Maßstab der Hubs…</translation>
    </message>
    <message>
        <source>States left out for not having been found: %1.</source>
        <translation>Zustände, die ausgelassen wurden, weil sie nicht gefunden wurden: %1.</translation>
    </message>
    <message>
        <source>Only %1 of its genes (%2) are among those of %3 (%4), and at least %5 are needed. Use a reference with more genes, of the same species and named in the same way.</source>
        <translation>Nur %1 ihrer Gene (%2) sind unter denen von %3 (%4), und mindestens %5 sind nötig. Verwenden Sie eine Referenz mit mehr Genen, von derselben Art und ebenso benannt.</translation>
    </message>
    <message>
        <source>This is an input, so it is not replaced. Write somewhere else.</source>
        <translation>Dies ist eine Eingabe und wird daher nicht ersetzt. Schreiben Sie an einen anderen Ort.</translation>
    </message>
    <message>
        <source>Tissuary has no record of writing this file as it is now, so it is not replaced. Write somewhere else, or move the file away.</source>
        <translation>Tissuary hat keinen Nachweis, diese Datei so geschrieben zu haben, und ersetzt sie daher nicht. Schreiben Sie an einen anderen Ort, oder verschieben Sie die Datei.</translation>
    </message>
    <message>
        <source>This file is read-only, so it is not replaced. Write somewhere else.</source>
        <translation>Diese Datei ist schreibgeschützt und wird daher nicht ersetzt. Schreiben Sie an einen anderen Ort.</translation>
    </message>
    <message>
        <source>The project has been moved, renamed or unlocked while it was open, so changes are not saved in it. Put it back, or choose File &gt; Save project as.</source>
        <translation>Das Projekt wurde verschoben, umbenannt oder entsperrt, während es geöffnet war. Änderungen werden daher nicht darin gespeichert. Legen Sie es zurück, oder wählen Sie Datei &gt; Projekt speichern unter.</translation>
    </message>
    <message>
        <source>Its text is not UTF-8, so letters with accents would be misread. Save the table as CSV (UTF-8), and give that file.</source>
        <translation>Der Text ist nicht in UTF-8, daher würden Umlaute und Akzente falsch gelesen. Speichern Sie die Tabelle als CSV (UTF-8), und geben Sie diese Datei an.</translation>
    </message>
    <message>
        <source>%1 at least %L2</source>
        <translation>%1 mindestens %L2</translation>
    </message>
    <message>
        <source>%1 at most %L2</source>
        <translation>%1 höchstens %L2</translation>
    </message>
    <message>
        <source>Quality limits leave out %1 others: %2.</source>
        <translation>Qualitätsgrenzen schließen %1 weitere aus: %2.</translation>
    </message>
    <message>
        <source>Corrects what info reports: kind=spots|cells-in-tissue|cells|bulk, scale=counts|linear|ln|log2|log10|scaled, or the column of the sample, patient, condition, batch or time. May be repeated.</source>
        <translation>Korrigiert, was info meldet: kind=spots|cells-in-tissue|cells|bulk, scale=counts|linear|ln|log2|log10|scaled oder die Spalte für sample, patient, condition, batch oder time. Darf wiederholt werden.</translation>
    </message>
    <message>
        <source>These data cannot be taken as %1. Only data with positions can be spots or cells in tissue, and only data without can be cells or bulk samples.</source>
        <translation>Diese Daten können nicht als %1 gelten. Nur Daten mit Positionen können Spots oder Zellen im Gewebe sein, und nur Daten ohne Positionen Zellen oder Bulk-Proben.</translation>
    </message>
    <message>
        <source>Some values are negative, so they can only be taken as scaled.</source>
        <translation>Einige Werte sind negativ, daher können sie nur als skaliert gelten.</translation>
    </message>
    <message>
        <source>The values reach %L1, which is too large for logarithms.</source>
        <translation>Die Werte reichen bis %L1, was für Logarithmen zu groß ist.</translation>
    </message>
    <message>
        <source>spots</source>
        <translation>Spots</translation>
    </message>
    <message>
        <source>cells in tissue</source>
        <translation>Zellen im Gewebe</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>bulk samples</source>
        <translation>Bulk-Proben</translation>
    </message>
    <message>
        <source>records</source>
        <translation>Tabellenzeilen</translation>
    </message>
    <message>
        <source>ATAC fragments</source>
        <translation>ATAC-Fragmente</translation>
    </message>
    <message>
        <source>a slide</source>
        <translation>ein Schnittbild</translation>
    </message>
    <message>
        <source>normalised, linear</source>
        <translation>normalisiert, linear</translation>
    </message>
    <message>
        <source>ln(1 + x)</source>
        <translation>ln(1 + x)</translation>
    </message>
    <message>
        <source>log₂(1 + x)</source>
        <translation>log₂(1 + x)</translation>
    </message>
    <message>
        <source>log₁₀(1 + x)</source>
        <translation>log₁₀(1 + x)</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>%1, assumed</source>
        <translation>%1, angenommen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood. Write kind=%2, scale=%3, or %4=COLUMN.</source>
        <translation>„%1“ wird nicht verstanden. Schreiben Sie kind=%2, scale=%3 oder %4=SPALTE.</translation>
    </message>
    <message>
        <source>The values of %1 are %2, but those of %3 are %4, and they cannot be compared. Give the raw counts of every sample, or for bulk samples log2(TPM + 1) throughout.</source>
        <translation>Die Werte von %1 sind %2, die von %3 aber %4; sie sind nicht vergleichbar. Geben Sie für jede Probe die Roh-Counts an, oder für Bulk-Proben durchgehend log2(TPM + 1).</translation>
    </message>
    <message>
        <source>The values of %1 were turned into %2, as the others are.</source>
        <translation>Die Werte von %1 wurden wie die übrigen in %2 umgerechnet.</translation>
    </message>
    <message>
        <source>%2 effect</source>
        <translation>%2-Effekt</translation>
    </message>
    <message>
        <source>Predicted %2 effect</source>
        <translation>Vorhergesagter %2-Effekt</translation>
    </message>
    <message>
        <source>The values of &quot;%1&quot; are not logarithms. log2(1 + x) was taken.</source>
        <translation>Die Werte von „%1“ sind keine Logarithmen. Es wurde log2(1 + x) gebildet.</translation>
    </message>
    <message>
        <source>The values of %1 look like logarithms, of a base that they do not show, and linear values are needed.</source>
        <translation>Die Werte von %1 sehen wie Logarithmen aus, deren Basis nicht erkennbar ist, und es werden lineare Werte gebraucht.</translation>
    </message>
    <message>
        <source>These are %1, and %2 is for: %3.</source>
        <translation>Dies sind %1, und %2 ist für: %3.</translation>
    </message>
    <message>
        <source>They have no positions in a tissue.</source>
        <translation>Sie haben keine Positionen in einem Gewebe.</translation>
    </message>
    <message>
        <source>%1 genes in %2 %3</source>
        <translation>%1 Gene; %2 %3</translation>
    </message>
    <message>
        <source>Quality limits: %1</source>
        <translation>Qualitätsgrenzen: %1</translation>
    </message>
    <message>
        <source>If these are estimated counts, correct their scale (--describe scale=counts).</source>
        <translation>Wenn dies geschätzte Counts sind, korrigieren Sie ihre Skala (--describe scale=counts).</translation>
    </message>
    <message>
        <source>(%1) %2</source>
        <translation>(%1) %2</translation>
    </message>
    <message>
        <source>Each gene is scaled to z-scores. In a large group, a column is the mean of several cells or spots.</source>
        <translation>Jedes Gen ist auf z-Werte skaliert. In einer großen Gruppe ist eine Spalte das Mittel mehrerer Zellen oder Spots.</translation>
    </message>
    <message>
        <source>Solid edges have an adjusted P below 0.05, and their width is their weight. Dashed edges are not significant.</source>
        <translation>Durchgezogene Kanten haben ein korrigiertes P unter 0,05; ihre Breite ist ihr Gewicht. Gestrichelte Kanten sind nicht signifikant.</translation>
    </message>
    <message>
        <source>Which droplets of an unfiltered matrix. Left out, they are those that hold a cell.</source>
        <translation>Welche Tröpfchen einer ungefilterten Matrix. Ohne Angabe sind es die, die eine Zelle enthalten.</translation>
    </message>
    <message>
        <source>Some samples list only the genes that were seen in them. Their other genes count as zero.</source>
        <translation>Manche Proben führen nur die Gene auf, die in ihnen gesehen wurden. Ihre übrigen Gene zählen als null.</translation>
    </message>
    <message>
        <source>controls</source>
        <translation>Kontrollen</translation>
    </message>
    <message>
        <source>The file is cut off, or its index is out of date. Copy it again, or remove the index.</source>
        <translation>Die Datei ist abgeschnitten, oder ihr Index ist veraltet. Kopieren Sie sie erneut oder entfernen Sie den Index.</translation>
    </message>
    <message>
        <source>Spots lie on top of each other, so the column &quot;%1&quot; was taken to name their sections.</source>
        <translation>Spots liegen übereinander, daher wurde die Spalte „%1“ als Name ihrer Schnitte genommen.</translation>
    </message>
    <message>
        <source>Many spots lie on top of each other. If they are of several sections, add a column library_id to obs.</source>
        <translation>Viele Spots liegen übereinander. Wenn sie aus mehreren Schnitten stammen, fügen Sie obs eine Spalte library_id hinzu.</translation>
    </message>
    <message>
        <source>A table has %L1 rows, more than a sheet of Excel holds. Export it as CSV.</source>
        <translation>Eine Tabelle hat %L1 Zeilen, mehr als ein Excel-Blatt fasst. Exportieren Sie sie als CSV.</translation>
    </message>
    <message>
        <source>The matrix is unfiltered, but no droplet stands out from the empty ones as a cell would. All were kept.</source>
        <translation>Die Matrix ist ungefiltert, aber kein Tröpfchen hebt sich wie eine Zelle von den leeren ab. Alle wurden behalten.</translation>
    </message>
    <message>
        <source>The matrix is unfiltered. Droplets that hold a cell, by the test of emptyDrops: %L1 of %L2. The others were left out.</source>
        <translation>Die Matrix ist ungefiltert. Tröpfchen mit einer Zelle nach dem Test von emptyDrops: %L1 von %L2. Die übrigen wurden weggelassen.</translation>
    </message>
    <message>
        <source>It has no row for the barcode &quot;%1&quot;. Give the table of this run, or remove it.</source>
        <translation>Sie hat keine Zeile für den Barcode „%1“. Geben Sie die Tabelle dieses Laufs an oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Of STARsolo&apos;s ways to count, %1 was opened. For another, open its folder.</source>
        <translation>Von den Zählweisen von STARsolo wurde %1 geöffnet. Für eine andere öffnen Sie deren Ordner.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; have several rows. Keep one row for each pair.</source>
        <translation>„%1“ und „%2“ haben mehrere Zeilen. Behalten Sie für jedes Paar eine Zeile.</translation>
    </message>
    <message>
        <source>The table has a row for each pair of names, and several columns of numbers (%1). Call the one that is to be read count.</source>
        <translation>Die Tabelle hat eine Zeile für jedes Namenspaar und mehrere Zahlenspalten (%1). Nennen Sie die zu lesende count.</translation>
    </message>
    <message>
        <source>The table has a row for each pair of names. Pairs that it does not list count as zero.</source>
        <translation>Die Tabelle hat eine Zeile für jedes Namenspaar. Nicht aufgeführte Paare zählen als null.</translation>
    </message>
    <message>
        <source>Of STAR&apos;s columns, number %1 fits the strands of the reads, and was read.</source>
        <translation>Von den Spalten von STAR passt Nummer %1 zu den Strängen der Reads und wurde gelesen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the sum of the others, and was left out.</source>
        <translation>„%1“ ist die Summe der anderen und wurde weggelassen.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; does not follow expression as the samples do, and was left out.</source>
        <translation>Die Spalte „%1“ folgt der Expression nicht so wie die Proben und wurde weggelassen.</translation>
    </message>
    <message>
        <source>These columns are not genes, and became annotations: %1.</source>
        <translation>Diese Spalten sind keine Gene und wurden zu Annotationen: %1.</translation>
    </message>
    <message>
        <source>The table has no header, so its columns are named after the file.</source>
        <translation>Die Tabelle hat keine Kopfzeile, daher sind ihre Spalten nach der Datei benannt.</translation>
    </message>
    <message>
        <source>The counts are those of the column &quot;%1&quot;.</source>
        <translation>Die Zählwerte sind die der Spalte „%1“.</translation>
    </message>
    <message>
        <source>It has no counts of a known mitochondrial gene, so max-mitochondrial cannot be applied. Leave that limit out.</source>
        <translation>Es gibt keine Zählwerte eines bekannten mitochondrialen Gens, daher lässt sich max-mitochondrial nicht anwenden. Lassen Sie diese Grenze weg.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken as the total of each sample, and not as a cell type.</source>
        <translation>„%1“ wurde als Gesamtzahl jeder Probe genommen, nicht als Zelltyp.</translation>
    </message>
    <message>
        <source>Gene Ontology: biological processes</source>
        <translation>Gene Ontology: biologische Prozesse</translation>
    </message>
    <message>
        <source>%1 and %2 hold the same cells, so they are versions of one matrix and not two samples. Open the one that you mean.</source>
        <translation>%1 und %2 enthalten dieselben Zellen, sind also Fassungen einer Matrix und nicht zwei Proben. Öffnen Sie die gemeinte.</translation>
    </message>
    <message>
        <source>How %1 was read</source>
        <translation>Wie %1 gelesen wurde</translation>
    </message>
    <message>
        <source>Genes are in</source>
        <translation>Gene stehen in</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Columns of values</source>
        <translation>Spalten mit Werten</translation>
    </message>
    <message>
        <source>Corrects what info reports of a count table&apos;s column: NAME=values or NAME=left-out. May be repeated.</source>
        <translation>Korrigiert, was info über eine Spalte einer Zähltabelle meldet: NAME=values oder NAME=left-out. Wiederholbar.</translation>
    </message>
    <message>
        <source>HGNC&apos;s table of gene names, so that old symbols and aliases are found too. Or a GTF file, which names ids and sums transcripts to genes.</source>
        <translation>Die Namenstabelle des HGNC, damit auch alte Symbole und Aliasse gefunden werden. Oder eine GTF-Datei, die IDs benennt und Transkripte zu Genen summiert.</translation>
    </message>
    <message>
        <source>L&amp;abel the cells…</source>
        <translation>Zellen &amp;beschriften…</translation>
    </message>
    <message>
        <source>Shift+L</source>
        <translation>Shift+L</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>The samples have different panels of genes. Not measured: %1. Views show those as missing, and an analysis uses the genes that all of its samples have.</source>
        <translation>Die Proben haben verschiedene Genpanels. Nicht gemessen: %1. Ansichten zeigen diese als fehlend, und eine Analyse nutzt die Gene, die alle ihre Proben haben.</translation>
    </message>
    <message>
        <source>Genes of %1 that were paired by id or alias, under another name: %2 (%3).</source>
        <translation>Gene von %1, die über ID oder Alias unter anderem Namen zugeordnet wurden: %2 (%3).</translation>
    </message>
    <message>
        <source>Ids that it lists, and that now go by their gene: %1 of %2. Any others stay as they are.</source>
        <translation>Aufgeführte IDs, die nun nach ihrem Gen heißen: %1 von %2. Die übrigen bleiben unverändert.</translation>
    </message>
    <message>
        <source>blood and marrow</source>
        <translation>Blut und Knochenmark</translation>
    </message>
    <message>
        <source>brain</source>
        <translation>Gehirn</translation>
    </message>
    <message>
        <source>breast</source>
        <translation>Brust</translation>
    </message>
    <message>
        <source>gut</source>
        <translation>Darm</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>kidney</source>
        <translation>Niere</translation>
    </message>
    <message>
        <source>liver</source>
        <translation>Leber</translation>
    </message>
    <message>
        <source>lung</source>
        <translation>Lunge</translation>
    </message>
    <message>
        <source>pancreas</source>
        <translation>Pankreas</translation>
    </message>
    <message>
        <source>prostate</source>
        <translation>Prostata</translation>
    </message>
    <message>
        <source>skin</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Human: %1</source>
        <translation>Mensch: %1</translation>
    </message>
    <message>
        <source>Mouse: %1</source>
        <translation>Maus: %1</translation>
    </message>
    <message>
        <source>Logarithms of transcripts cannot be summed to genes. Give their counts or TPM.</source>
        <translation>Logarithmen von Transkripten lassen sich nicht zu Genen summieren. Geben Sie Counts oder TPM an.</translation>
    </message>
    <message>
        <source>Transcripts were summed to their genes.</source>
        <translation>Transkripte wurden zu ihren Genen summiert.</translation>
    </message>
    <message>
        <source>It lists no gene_id. Give the GTF file that the reads were counted with.</source>
        <translation>Sie enthält keine gene_id. Geben Sie die GTF-Datei an, mit der die Reads gezählt wurden.</translation>
    </message>
    <message>
        <source>No table of counts has a column of numbers called &quot;%1&quot;. &quot;tissuary info&quot; lists the columns.</source>
        <translation>Keine Zähltabelle hat eine Zahlenspalte namens „%1“. „tissuary info“ listet die Spalten auf.</translation>
    </message>
    <message>
        <source>Mouse genes are found by symbol, and these have only ids. Add a GTF file, by dropping it on the window or with --aliases.</source>
        <translation>Mausgene werden über ihr Symbol gefunden, und diese haben nur IDs. Fügen Sie eine GTF-Datei hinzu, per Ablegen im Fenster oder mit --aliases.</translation>
    </message>
    <message>
        <source>These are transcripts. To sum them to genes, add a GTF file, by dropping it on the window or with --aliases.</source>
        <translation>Dies sind Transkripte. Um sie zu Genen zu summieren, fügen Sie eine GTF-Datei hinzu, per Ablegen im Fenster oder mit --aliases.</translation>
    </message>
    <message>
        <source>A GTF file names the genes of other data. Open those, and give this with --aliases, or as the genes of ATAC fragments.</source>
        <translation>Eine GTF-Datei benennt die Gene anderer Daten. Öffnen Sie diese und geben Sie die Datei mit --aliases oder als Gene von ATAC-Fragmenten an.</translation>
    </message>
    <message>
        <source>It is another version of the same matrix.</source>
        <translation>Es ist eine andere Fassung derselben Matrix.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>Scale factors</source>
        <translation>Skalierungsfaktoren</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Neither the rows (%1) nor the columns (%2) are named as genes are. Say where the genes are, with --genes-in rows or --genes-in columns.</source>
        <translation>Weder die Zeilen (%1) noch die Spalten (%2) heißen wie Gene. Geben Sie mit --genes-in rows oder --genes-in columns an, wo die Gene stehen.</translation>
    </message>
    <message>
        <source>The table&apos;s rows were taken as genes, judging by their names and number.</source>
        <translation>Die Zeilen der Tabelle wurden nach Namen und Anzahl als Gene gelesen.</translation>
    </message>
    <message>
        <source>The table&apos;s columns were taken as genes, judging by their names and number.</source>
        <translation>Die Spalten der Tabelle wurden nach Namen und Anzahl als Gene gelesen.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds text, and was left out.</source>
        <translation>Die Spalte „%1“ enthält Text und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is a statistic, and was left out.</source>
        <translation>Die Spalte „%1“ ist eine Statistik und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; describes the rows, and was left out.</source>
        <translation>Die Spalte „%1“ beschreibt die Zeilen und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is a total, and was left out.</source>
        <translation>Die Spalte „%1“ ist eine Summe und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; was left out, as you asked.</source>
        <translation>Die Spalte „%1“ wurde wie gewünscht ausgelassen.</translation>
    </message>
    <message>
        <source>Every column of numbers is left out. Take at least one.</source>
        <translation>Alle Zahlenspalten sind ausgelassen. Nehmen Sie mindestens eine.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood. Write NAME=values or NAME=left-out.</source>
        <translation>„%1“ ist unverständlich. Schreiben Sie NAME=values oder NAME=left-out.</translation>
    </message>
    <message>
        <source>It sums up others, or is a remark.</source>
        <translation>Sie fasst andere zusammen oder ist eine Anmerkung.</translation>
    </message>
    <message>
        <source>The signature explains almost none of its markers in most of these samples, so it is of another tissue, or lacks their main types. Use one with the cell types that they hold.</source>
        <translation>Die Signatur erklärt in den meisten Proben fast keinen ihrer Marker. Sie stammt also aus einem anderen Gewebe, oder ihr fehlen die Haupttypen. Verwenden Sie eine mit den enthaltenen Zelltypen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is both what is counted and what groups the samples. Choose cell types for the one, and conditions for the other.</source>
        <translation>„%1“ wird gezählt und gruppiert zugleich die Proben. Wählen Sie für das eine Zelltypen und für das andere Bedingungen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 values, and proportions need from 2 to %3. Choose a column of cell types.</source>
        <translation>„%1“ hat %2 Werte, Anteile brauchen aber 2 bis %3. Wählen Sie eine Spalte mit Zelltypen.</translation>
    </message>
    <message>
        <source>Proportions: %1</source>
        <translation>Anteile: %1</translation>
    </message>
    <message>
        <source>Proportions of</source>
        <translation>Anteile von</translation>
    </message>
    <message>
        <source>The cell types, clusters or hubs to count.</source>
        <translation>Die zu zählenden Zelltypen, Cluster oder Hubs.</translation>
    </message>
    <message>
        <source>Compare proportions</source>
        <translation>Anteile vergleichen</translation>
    </message>
    <message>
        <source>Tests which cell types are more common in one group of patients or samples.</source>
        <translation>Testet, welche Zelltypen in einer Gruppe von Patienten oder Proben häufiger sind.</translation>
    </message>
    <message>
        <source>Give markers or a reference, not both.</source>
        <translation>Geben Sie Marker oder eine Referenz an, nicht beides.</translation>
    </message>
    <message>
        <source>Fewer than three of the markers are among its genes (%1). Give markers or a reference that name genes in the same way.</source>
        <translation>Weniger als drei der Marker sind unter den Genen (%1). Geben Sie Marker oder eine Referenz mit derselben Art von Gennamen an.</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>human</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Cell types (%1)</source>
        <translation>Zelltypen (%1)</translation>
    </message>
    <message>
        <source>naming cells</source>
        <translation>das Benennen von Zellen</translation>
    </message>
    <message>
        <source>Weighing the markers</source>
        <translation>Marker werden gewichtet</translation>
    </message>
    <message>
        <source>The genes vary with no regard to each other, as in shuffled data, so nothing is named.</source>
        <translation>Die Gene variieren unabhängig voneinander, wie in gemischten Daten. Daher wird nichts benannt.</translation>
    </message>
    <message>
        <source>Checking each cell</source>
        <translation>Jede Zelle wird geprüft</translation>
    </message>
    <message>
        <source>No cluster has the markers of a known type. Try a reference of this tissue.</source>
        <translation>Kein Cluster hat die Marker eines bekannten Typs. Versuchen Sie eine Referenz dieses Gewebes.</translation>
    </message>
    <message>
        <source>The built-in markers are model-compiled from general knowledge. The confidence is a score, not a probability.</source>
        <translation>Die eingebauten Marker hat ein Modell aus allgemeinem Wissen zusammengestellt. Die Konfidenz ist ein Score, keine Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>Confidence of the cell type</source>
        <translation>Konfidenz des Zelltyps</translation>
    </message>
    <message>
        <source>Runner-up</source>
        <translation>Zweitbester</translation>
    </message>
    <message>
        <source>Genes for</source>
        <translation>Gene dafür</translation>
    </message>
    <message>
        <source>Genes against</source>
        <translation>Gene dagegen</translation>
    </message>
    <message>
        <source>Moved to other lineages</source>
        <translation>In andere Linien verschoben</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Name the cells</source>
        <translation>Zellen benennen</translation>
    </message>
    <message>
        <source>Name the cells</source>
        <comment>verb</comment>
        <translation>Zellen benennen</translation>
    </message>
    <message>
        <source>Suggests a cell type for each cluster, with the genes for and against it, or says Unknown. It finds the species and the tissue by itself.</source>
        <translation>Schlägt für jeden Cluster einen Zelltyp vor, mit den Genen dafür und dagegen, oder sagt Unknown. Art und Gewebe werden selbst erkannt.</translation>
    </message>
    <message>
        <source>The column of clusters to name. Left unset, the cells are clustered first.</source>
        <translation>Die Spalte der zu benennenden Cluster. Ohne Angabe wird zuerst geclustert.</translation>
    </message>
    <message>
        <source>Lists of marker genes, in place of the built-in cell types.</source>
        <translation>Listen von Markergenen anstelle der eingebauten Zelltypen.</translation>
    </message>
    <message>
        <source>All built-in cell types</source>
        <translation>Alle eingebauten Zelltypen</translation>
    </message>
    <message>
        <source>Made in order: 3=B cells names a cluster, and NK cells=T cells renames or merges a type.</source>
        <translation>Der Reihe nach: 3=B cells benennt einen Cluster, und NK cells=T cells benennt einen Typ um oder vereint ihn.</translation>
    </message>
    <message>
        <source>Clusters that were named</source>
        <translation>Benannte Cluster</translation>
    </message>
    <message>
        <source>The name of each cluster, and why</source>
        <translation>Der Name jedes Clusters, und warum</translation>
    </message>
    <message>
        <source>Genes for and against each type</source>
        <translation>Gene für und gegen jeden Typ</translation>
    </message>
    <message>
        <source>&quot;%1&quot; renames no cluster or type. Write 3=B cells, with one of these: %2.</source>
        <translation>„%1“ benennt keinen Cluster oder Typ um. Schreiben Sie 3=B cells, mit einem von diesen: %2.</translation>
    </message>
    <message>
        <source>These cells are one cluster: no split of them is more than noise. The islands of the map mean nothing.</source>
        <translation>Diese Zellen sind ein Cluster: Keine Teilung ist mehr als Rauschen. Die Inseln der Karte bedeuten nichts.</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>Zweifel</translation>
    </message>
    <message>
        <source>Distinctness</source>
        <translation>Abgrenzung</translation>
    </message>
    <message>
        <source>Nearest cluster</source>
        <translation>Nächster Cluster</translation>
    </message>
    <message>
        <source>Test the splits</source>
        <translation>Teilungen testen</translation>
    </message>
    <message>
        <source>Merges clusters that differ by no more than noise.</source>
        <translation>Vereint Cluster, die sich nur durch Rauschen unterscheiden.</translation>
    </message>
    <message>
        <source>The genes are ranked, but have no P.</source>
        <translation>Die Gene sind geordnet, haben aber kein P.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot divide the comparison. Choose another column than that of the groups, with at most %2 cell types.</source>
        <translation>„%1“ kann den Vergleich nicht aufteilen. Wählen Sie eine andere Spalte als die der Gruppen, mit höchstens %2 Zelltypen.</translation>
    </message>
    <message>
        <source>No group of &quot;%1&quot; has enough cells and replicates on both sides. Choose broader cell types.</source>
        <translation>Keine Gruppe von „%1“ hat auf beiden Seiten genug Zellen und Replikate. Wählen Sie breitere Zelltypen.</translation>
    </message>
    <message>
        <source>Not compared, as too few cells or replicates on one side have them: %1.</source>
        <translation>Nicht verglichen, da sie auf einer Seite in zu wenigen Zellen oder Replikaten vorkommen: %1.</translation>
    </message>
    <message>
        <source>Cells or spots are not replicates, so these are markers of this sample. They say nothing of other samples.</source>
        <translation>Zellen oder Spots sind keine Replikate, dies sind also Marker dieser Probe. Über andere Proben sagen sie nichts.</translation>
    </message>
    <message>
        <source>Tiles of the tissue stand in for replicates, so this says nothing of other patients.</source>
        <translation>Kacheln des Gewebes ersetzen die Replikate, dies sagt also nichts über andere Patienten.</translation>
    </message>
    <message>
        <source>Some values are negative, so the column of fold changes holds the difference of the means.</source>
        <translation>Einige Werte sind negativ, daher enthält die Spalte der Fold Changes die Differenz der Mittelwerte.</translation>
    </message>
    <message>
        <source>The values are not counts. Fold changes take them to be %1.</source>
        <translation>Die Werte sind keine Counts. Fold Changes behandeln sie als %1.</translation>
    </message>
    <message>
        <source>Testing each gene</source>
        <translation>Jedes Gen wird getestet</translation>
    </message>
    <message>
        <source>Genes up and down in %1</source>
        <translation>Gene höher und niedriger in %1</translation>
    </message>
    <message>
        <source>Leading genes in each group</source>
        <translation>Führende Gene jeder Gruppe</translation>
    </message>
    <message>
        <source>Pseudobulk</source>
        <translation>Pseudobulk</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Niedriger</translation>
    </message>
    <message>
        <source>Library size</source>
        <translation>Bibliotheksgröße</translation>
    </message>
    <message>
        <source>Replicate</source>
        <translation>Replikat</translation>
    </message>
    <message>
        <source>adjusted P &lt; 0.05</source>
        <translation>adjustiertes P &lt; 0,05</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Getestet</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Höher</translation>
    </message>
    <message>
        <source>Within each</source>
        <translation>Innerhalb jedes</translation>
    </message>
    <message>
        <source>Cell types or clusters, in each of which the groups are compared.</source>
        <translation>Zelltypen oder Cluster, in denen die Gruppen jeweils verglichen werden.</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>Only rank markers</source>
        <translation>Nur Marker ordnen</translation>
    </message>
    <message>
        <source>Ranks single cells or spots by Wilcoxon&apos;s test, and counts no replicates.</source>
        <translation>Ordnet einzelne Zellen oder Spots mit dem Wilcoxon-Test und zählt keine Replikate.</translation>
    </message>
    <message>
        <source>%L1 against %L2 %3</source>
        <translation>%L1 gegen %L2 %3</translation>
    </message>
    <message>
        <source>Wilcoxon rank-sum test of %1</source>
        <translation>Wilcoxon-Rangsummentest von %1</translation>
    </message>
    <message>
        <source>Markers, ranked by Wilcoxon&apos;s rank sums of %1</source>
        <translation>Marker, geordnet nach Wilcoxon-Rangsummen von %1</translation>
    </message>
    <message>
        <source>Quasi-likelihood test of the sums of %1</source>
        <translation>Quasi-Likelihood-Test der Summen von %1</translation>
    </message>
    <message>
        <source>Moderated t test of the means of %1</source>
        <translation>Moderierter t-Test der Mittelwerte von %1</translation>
    </message>
    <message>
        <source>too few patients to test</source>
        <translation>zu wenige Patienten für einen Test</translation>
    </message>
    <message>
        <source>Disrupted genes, in %1</source>
        <translation>Gestörte Gene, in %1</translation>
    </message>
    <message>
        <source>Cells are not replicates, and the data name too few: a gene called disrupted differs between these cells alone.</source>
        <translation>Zellen sind keine Replikate, und die Daten nennen zu wenige: Ein als gestört gemeldetes Gen unterscheidet sich nur zwischen diesen Zellen.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Some groups are of one patient or sample. Their intervals say nothing of others.</source>
        <translation>Einige Gruppen stammen von einem Patienten oder einer Probe. Ihre Intervalle sagen nichts über andere.</translation>
    </message>
    <message>
        <source>Phenotypic volume, with the range over patients or samples</source>
        <translation>Phänotypisches Volumen, mit der Spanne über Patienten oder Proben</translation>
    </message>
    <message>
        <source>Phenotypic volume, with the range over these cells</source>
        <translation>Phänotypisches Volumen, mit der Spanne über diese Zellen</translation>
    </message>
    <message>
        <source>Volume of each patient or sample</source>
        <translation>Volumen jedes Patienten oder jeder Probe</translation>
    </message>
    <message>
        <source>The model predicts held-out windows poorly (r = %L1), so it names no sites.</source>
        <translation>Das Modell sagt zurückgehaltene Fenster schlecht voraus (r = %L1) und nennt daher keine Bindestellen.</translation>
    </message>
    <message>
        <source>Leading gene sets</source>
        <translation>Führende Gensets</translation>
    </message>
    <message>
        <source>Running scores</source>
        <translation>Laufende Scores</translation>
    </message>
    <message>
        <source>The sets name genes such as &quot;%1&quot;, and the ranking such as &quot;%2&quot;, and none match. Give sets that name genes in the same way.</source>
        <translation>Die Sets nennen Gene wie „%1“, die Rangliste wie „%2“, und keines passt. Geben Sie Sets mit derselben Art von Gennamen an.</translation>
    </message>
    <message>
        <source>No set has %1 of the ranked genes. Change the limits on size, or give other sets.</source>
        <translation>Kein Set hat %1 der geordneten Gene. Ändern Sie die Größengrenzen oder geben Sie andere Sets an.</translation>
    </message>
    <message>
        <source>each set&apos;s correlation among the replicates</source>
        <translation>der Korrelation jedes Sets über die Replikate</translation>
    </message>
    <message>
        <source>an assumed correlation of %L1</source>
        <translation>einer angenommenen Korrelation von %L1</translation>
    </message>
    <message>
        <source>CAMERA test of %L1 of %L2 sets, with %3; positive means a high %4</source>
        <translation>CAMERA-Test von %L1 der %L2 Sets, mit %3; positiv heißt hohes %4</translation>
    </message>
    <message>
        <source>Pathways</source>
        <translation>Signalwege</translation>
    </message>
    <message>
        <source>Gathered under</source>
        <translation>Zusammengefasst unter</translation>
    </message>
    <message>
        <source>Place in the ranking, %</source>
        <translation>Platz in der Rangliste, %</translation>
    </message>
    <message>
        <source>The sets to test: a file, go-process for the human biological processes of the Gene Ontology, or gene-signatures for a few model-compiled ones.</source>
        <translation>Die zu testenden Sets: eine Datei, go-process für die menschlichen biologischen Prozesse der Gene Ontology oder gene-signatures für einige von einem Modell zusammengestellte.</translation>
    </message>
    <message>
        <source>Interferon, hypoxia and other signatures (model-compiled)</source>
        <translation>Interferon, Hypoxie und andere Signaturen (von einem Modell zusammengestellt)</translation>
    </message>
    <message>
        <source>Its genes have no P, for want of replicates, so no set can be tested either.</source>
        <translation>Ihre Gene haben mangels Replikaten kein P, daher lässt sich auch kein Set testen.</translation>
    </message>
    <message>
        <source>%1 of its rows repeat a gene, so it seems to hold several rankings. Name them in a column called group.</source>
        <translation>%1 ihrer Zeilen wiederholen ein Gen, sie scheint also mehrere Ranglisten zu enthalten. Benennen Sie diese in einer Spalte namens group.</translation>
    </message>
    <message>
        <source>States left out since their markers do not support their shares: %1.</source>
        <translation>Ausgelassene Zustände, deren Marker ihre Anteile nicht stützen: %1.</translation>
    </message>
    <message>
        <source>Hubs: %1</source>
        <translation>Hubs: %1</translation>
    </message>
    <message>
        <source>Candidates by strength and specificity, which is no test</source>
        <translation>Kandidaten nach Stärke und Spezifität, was kein Test ist</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Spezifität</translation>
    </message>
    <message>
        <source>These data lack many of the reference&apos;s markers, so its next best genes were used too.</source>
        <translation>Diesen Daten fehlen viele Marker der Referenz, daher wurden auch ihre nächstbesten Gene verwendet.</translation>
    </message>
    <message>
        <source>A match: its markers, and no difference found</source>
        <translation>Ein Treffer: seine Marker, und kein Unterschied gefunden</translation>
    </message>
    <message>
        <source>Share of its markers</source>
        <translation>Anteil seiner Marker</translation>
    </message>
    <message>
        <source>The patients, or else the samples</source>
        <translation>Die Patienten, sonst die Proben</translation>
    </message>
    <message>
        <source>Reference cells, in all candidates</source>
        <translation>Referenzzellen, in allen Kandidaten</translation>
    </message>
    <message>
        <source>In A</source>
        <translation>In A</translation>
    </message>
    <message>
        <source>Holds in</source>
        <translation>Gilt in</translation>
    </message>
    <message>
        <source>patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>tiles of the tissue</source>
        <translation>Kacheln des Gewebes</translation>
    </message>
    <message>
        <source>%1 %2, paired</source>
        <translation>%1 %2, gepaart</translation>
    </message>
    <message>
        <source>%1 against %2 %3</source>
        <translation>%1 gegen %2 %3</translation>
    </message>
    <message>
        <source>%1, within %2 batches</source>
        <translation>%1, innerhalb von %2 Batches</translation>
    </message>
    <message>
        <source>The labels that name what is counted once. Left unset, these are the patients, or else the samples.</source>
        <translation>Die Labels, die benennen, was einmal zählt. Ohne Angabe sind das die Patienten, sonst die Proben.</translation>
    </message>
    <message>
        <source>Spots or cells with no value in &quot;%1&quot; were left out: %2.</source>
        <translation>Spots oder Zellen ohne Wert in „%1“ wurden ausgelassen: %2.</translation>
    </message>
    <message>
        <source>The test is paired, so replicates with only one of the groups were left out: %1.</source>
        <translation>Der Test ist gepaart, daher wurden Replikate mit nur einer der Gruppen ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The test is not paired, so replicates with both groups were left out: %1.</source>
        <translation>Der Test ist ungepaart, daher wurden Replikate mit beiden Gruppen ausgelassen: %1.</translation>
    </message>
    <message>
        <source>All are of one patient, so the test counts samples, and says nothing of other patients.</source>
        <translation>Alle stammen von einem Patienten. Der Test zählt daher Proben und sagt nichts über andere Patienten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; counts some patients several times, so P is too small. Leave the replicates unset to count each once.</source>
        <translation>„%1“ zählt einige Patienten mehrfach, P ist also zu klein. Lassen Sie die Replikate leer, um jeden einmal zu zählen.</translation>
    </message>
    <message>
        <source>No batch of &quot;%1&quot; holds both groups, so a difference between the groups cannot be told from one between batches.</source>
        <translation>Kein Batch von „%1“ enthält beide Gruppen, ein Unterschied der Gruppen ist also nicht von einem der Batches zu trennen.</translation>
    </message>
    <message>
        <source>The data name no patients or samples. Open several samples together, or choose the column of the replicates.</source>
        <translation>Die Daten nennen keine Patienten oder Proben. Öffnen Sie mehrere Proben zusammen oder wählen Sie die Spalte der Replikate.</translation>
    </message>
    <message>
        <source>There are too few replicates in &quot;%1&quot; (with both groups: %2; with only %3: %4; with only %5: %6). A test needs two with both, or two with each.</source>
        <translation>Es gibt zu wenige Replikate in „%1“ (mit beiden Gruppen: %2; nur mit %3: %4; nur mit %5: %6). Ein Test braucht zwei mit beiden oder je zwei.</translation>
    </message>
    <message>
        <source>Proportions</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>Moderated t test of the logits of the shares in %1</source>
        <translation>Moderierter t-Test der Logits der Anteile in %1</translation>
    </message>
    <message>
        <source>Genes left out for not being measured in every sample: %L1.</source>
        <translation>Gene, die ausgelassen wurden, da nicht in jeder Probe gemessen: %L1.</translation>
    </message>
    <message>
        <source>%1; not measured in all</source>
        <translation>%1; nicht in allen gemessen</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1 (bearbeitet)</translation>
    </message>
    <message>
        <source>assign to %1</source>
        <translation>%1 zuweisen</translation>
    </message>
    <message>
        <source>Stability: %1. Distinctness: %2.</source>
        <translation>Stabilität: %1. Abgrenzung: %2.</translation>
    </message>
    <message>
        <source>Most of these cells look like doublets.</source>
        <translation>Die meisten dieser Zellen sehen wie Dubletten aus.</translation>
    </message>
    <message>
        <source>These cells stand out by their low quality.</source>
        <translation>Diese Zellen fallen durch geringe Qualität auf.</translation>
    </message>
    <message>
        <source>This cluster is unstable: a sample of the cells draws it differently.</source>
        <translation>Dieser Cluster ist instabil: Eine Stichprobe der Zellen grenzt ihn anders ab.</translation>
    </message>
    <message>
        <source>Change cluster %1 to</source>
        <translation>Cluster %1 ändern in</translation>
    </message>
    <message>
        <source>name cluster %1</source>
        <translation>Cluster %1 benennen</translation>
    </message>
    <message>
        <source>Another name…</source>
        <translation>Anderer Name…</translation>
    </message>
    <message>
        <source>More or fewer clusters, on the same map. Merges and splits are dropped.</source>
        <translation>Mehr oder weniger Cluster auf derselben Karte. Vereinigungen und Teilungen entfallen.</translation>
    </message>
    <message>
        <source>Resolution %L1</source>
        <translation>Auflösung %L1</translation>
    </message>
    <message>
        <source>change the resolution</source>
        <translation>Auflösung ändern</translation>
    </message>
    <message>
        <source>Dots are estimates, and lines are 95% intervals.</source>
        <translation>Punkte sind Schätzwerte, Linien sind 95-%-Intervalle.</translation>
    </message>
    <message>
        <source>Bars of a table</source>
        <translation>Balken einer Tabelle</translation>
    </message>
    <message>
        <source>Each replicate</source>
        <translation>Jedes Replikat</translation>
    </message>
    <message>
        <source>A time course is opened by itself, or with other such tables as its conditions.</source>
        <translation>Ein Zeitverlauf wird allein geöffnet oder mit weiteren solchen Tabellen als Bedingungen.</translation>
    </message>
    <message>
        <source>Some subtypes were clear in only one value of &quot;%1&quot;, so they got a broader name in all.</source>
        <translation>Einige Subtypen waren nur bei einem Wert von „%1“ deutlich und erhielten daher überall einen breiteren Namen.</translation>
    </message>
    <message>
        <source>Groups that name the ends</source>
        <translation>Gruppen, die die Enden benennen</translation>
    </message>
    <message>
        <source>Finding the ends</source>
        <translation>Enden werden gesucht</translation>
    </message>
    <message>
        <source>Finding the genes that lead</source>
        <translation>Führende Gene werden gesucht</translation>
    </message>
    <message>
        <source>No cell on the map has the id &quot;%1&quot;. Give one such as %2.</source>
        <translation>Keine Zelle der Karte hat die ID „%1“. Geben Sie eine wie %2 an.</translation>
    </message>
    <message>
        <source>The root is &quot;%1&quot;, going by its name. To move it, press J and click the earliest cells.</source>
        <translation>Die Wurzel ist dem Namen nach „%1“. Um sie zu verschieben, drücken Sie J und klicken Sie auf die frühesten Zellen.</translation>
    </message>
    <message>
        <source>The root is a guess, and the order of everything depends on it. Press J and click the earliest cells.</source>
        <translation>Die Wurzel ist geraten, und jede Reihenfolge hängt von ihr ab. Drücken Sie J und klicken Sie auf die frühesten Zellen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an edit of ends. Write add=ID or remove=ID.</source>
        <translation>„%1“ ist keine Änderung der Enden. Schreiben Sie add=ID oder remove=ID.</translation>
    </message>
    <message>
        <source>The last end cannot be removed. Add another first.</source>
        <translation>Das letzte Ende lässt sich nicht entfernen. Fügen Sie zuerst ein anderes hinzu.</translation>
    </message>
    <message>
        <source>There are too many ends. Undo some.</source>
        <translation>Es gibt zu viele Enden. Machen Sie einige rückgängig.</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>Ende %1</translation>
    </message>
    <message>
        <source>Ends, and possible ones</source>
        <translation>Enden, auch mögliche</translation>
    </message>
    <message>
        <source>The cells reach hardly beyond their noise, so the order is rough and no branches were sought.</source>
        <translation>Die Zellen reichen kaum über ihr Rauschen hinaus. Die Reihenfolge ist daher grob, und Zweige wurden nicht gesucht.</translation>
    </message>
    <message>
        <source>Some cells form islands, which were joined where they are closest. The order across a gap is a guess, so leave out cells of other lineages.</source>
        <translation>Einige Zellen bilden Inseln, die an der engsten Stelle verbunden wurden. Die Reihenfolge über eine Lücke ist geraten; lassen Sie Zellen anderer Linien aus.</translation>
    </message>
    <message>
        <source>Possible further ends: %1. The legend&apos;s menu adds them.</source>
        <translation>Mögliche weitere Enden: %1. Das Menü der Legende fügt sie hinzu.</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Zweige</translation>
    </message>
    <message>
        <source>Principal components of the branches</source>
        <translation>Hauptkomponenten der Zweige</translation>
    </message>
    <message>
        <source>Map with branches</source>
        <translation>Karte mit Zweigen</translation>
    </message>
    <message>
        <source>Fates are the chances of an absorbing random walk, as in Palantir (Setty et al., Nature Biotechnology 37, 451, 2019).</source>
        <translation>Schicksale sind die Wahrscheinlichkeiten einer absorbierenden Irrfahrt, wie in Palantir (Setty et al., Nature Biotechnology 37, 451, 2019).</translation>
    </message>
    <message>
        <source>&amp;Branches</source>
        <translation>&amp;Zweige</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Zweig</translation>
    </message>
    <message>
        <source>Parts from</source>
        <translation>Zweigt ab von</translation>
    </message>
    <message>
        <source>Fate: %1</source>
        <translation>Schicksal: %1</translation>
    </message>
    <message>
        <source>Find branches</source>
        <translation>Zweige finden</translation>
    </message>
    <message>
        <source>From one root, finds the ends, a pseudotime, the fates of each cell and the genes that lead them.</source>
        <translation>Findet von einer Wurzel aus die Enden, eine Pseudozeit, die Schicksale jeder Zelle und die Gene, die sie anführen.</translation>
    </message>
    <message>
        <source>Cell types or clusters, which name the root and the ends.</source>
        <translation>Zelltypen oder Cluster, die Wurzel und Enden benennen.</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Wurzel</translation>
    </message>
    <message>
        <source>The group of the earliest cells. A click on the map can move the root later.</source>
        <translation>Die Gruppe der frühesten Zellen. Ein Klick auf die Karte kann die Wurzel später verschieben.</translation>
    </message>
    <message>
        <source>Suggest one</source>
        <translation>Vorschlagen</translation>
    </message>
    <message>
        <source>Draw on</source>
        <translation>Zeichnen auf</translation>
    </message>
    <message>
        <source>The map is only for showing the result.</source>
        <translation>Die Karte dient nur der Darstellung.</translation>
    </message>
    <message>
        <source>A new UMAP</source>
        <translation>Eine neue UMAP</translation>
    </message>
    <message>
        <source>Root cell</source>
        <translation>Wurzelzelle</translation>
    </message>
    <message>
        <source>A cell&apos;s id, or COLUMN=VALUE. It takes the place of the root above.</source>
        <translation>Die ID einer Zelle oder COLUMN=VALUE. Ersetzt die Wurzel oben.</translation>
    </message>
    <message>
        <source>add=ID makes a cell an end, and remove=ID takes away the end nearest to a cell.</source>
        <translation>add=ID macht eine Zelle zum Ende, remove=ID entfernt das Ende, das einer Zelle am nächsten liegt.</translation>
    </message>
    <message>
        <source>These cells differ by no more than noise, so there is no trajectory to follow.</source>
        <translation>Diese Zellen unterscheiden sich nur durch Rauschen, es gibt also keine Trajektorie.</translation>
    </message>
    <message>
        <source>The cell cycle was taken out, since dividing cells would pass for a branch.</source>
        <translation>Der Zellzyklus wurde herausgerechnet, da teilende Zellen als Zweig erschienen wären.</translation>
    </message>
    <message>
        <source>Trunk</source>
        <translation>Stamm</translation>
    </message>
    <message>
        <source>Fate probabilities</source>
        <translation>Schicksalswahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Genes that lead each branch, as the cells part</source>
        <translation>Gene, die jeden Zweig anführen, wo sich die Zellen trennen</translation>
    </message>
    <message>
        <source>comparing conditions along a branch</source>
        <translation>den Vergleich von Bedingungen entlang eines Zweigs</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 values, and from 2 to 6 conditions can be compared.</source>
        <translation>„%1“ hat %2 Werte, vergleichen lassen sich aber 2 bis 6 Bedingungen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; seems to hold one lineage, which centring would remove. Its calls come from the values as they are, and only clear ones are made. For more, add models of other lineages.</source>
        <translation>„%1“ scheint nur eine Linie zu enthalten, die das Zentrieren entfernen würde. Die Zuordnungen beruhen auf den unveränderten Werten, und nur deutliche werden getroffen. Fügen Sie für mehr Modelle anderer Linien hinzu.</translation>
    </message>
    <message>
        <source>&amp;Click or draw a path, or click a root</source>
        <translation>Pfad &amp;klicken oder zeichnen, oder Wurzel klicken</translation>
    </message>
    <message>
        <source>Patients left out of the tests of change, for having no sample before or none after: %1.</source>
        <translation>Patienten ohne Probe davor oder danach, die in den Tests der Änderung fehlen: %1.</translation>
    </message>
    <message>
        <source>Change within patients, from the start to the last sample</source>
        <translation>Änderung je Patient, vom Beginn bis zur letzten Probe</translation>
    </message>
    <message>
        <source>Difference between conditions in that change</source>
        <translation>Unterschied dieser Änderung zwischen den Bedingungen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Patients rising</source>
        <translation>Patienten mit Anstieg</translation>
    </message>
    <message>
        <source>Change in log odds</source>
        <translation>Änderung der Log-Odds</translation>
    </message>
    <message>
        <source>Each gets its own fit, and their patients are compared.</source>
        <translation>Jede wird eigens angepasst, und ihre Patienten werden verglichen.</translation>
    </message>
    <message>
        <source>Who was followed. Left unset, it is the column named so.</source>
        <translation>Wer verfolgt wurde. Ohne Angabe ist es die so benannte Spalte.</translation>
    </message>
    <message>
        <source>No edge is supported. That is no evidence that there is none: it takes samples close in time, over several rises and falls of both types.</source>
        <translation>Keine Kante ist gestützt. Das belegt nicht, dass es keine gibt: Nötig sind zeitlich dichte Proben über mehrere Anstiege und Abfälle beider Typen.</translation>
    </message>
    <message>
        <source>Types left out since some condition has no values of them: %1.</source>
        <translation>Ausgelassene Typen, für die eine Bedingung keine Werte hat: %1.</translation>
    </message>
    <message>
        <source>change the ends</source>
        <translation>Enden ändern</translation>
    </message>
    <message>
        <source>move the root</source>
        <translation>Wurzel verschieben</translation>
    </message>
    <message>
        <source>adj. P %L1</source>
        <translation>adj. P
%L1</translation>
    </message>
    <message>
        <source>Remove this end</source>
        <translation>Dieses Ende entfernen</translation>
    </message>
    <message>
        <source>Add the possible end %1</source>
        <translation>Mögliches Ende %1 hinzufügen</translation>
    </message>
    <message>
        <source>%1 (runner-up)</source>
        <translation>%1 (Zweitbester)</translation>
    </message>
    <message>
        <source>Each type over time</source>
        <translation>Jeder Typ über die Zeit</translation>
    </message>
    <message>
        <source>Thick lines are Gaussian-process means, with 95% bands. Points are samples, and thin lines join those of a patient. P is by permuting patients.</source>
        <translation>Dicke Linien sind Gauß-Prozess-Mittel mit 95-%-Bändern. Punkte sind Proben, dünne Linien verbinden die eines Patienten. P entsteht durch Permutieren der Patienten.</translation>
    </message>
    <message>
        <source>&amp;Root, ends and condition…</source>
        <translation>&amp;Wurzel, Enden und Bedingung…</translation>
    </message>
    <message>
        <source>%1 · pseudotime %L2</source>
        <translation>%1 · Pseudozeit %L2</translation>
    </message>
    <message>
        <source>Export a film along it…</source>
        <translation>Film entlang davon exportieren…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>A node&apos;s area is the type&apos;s share, and an arrow&apos;s width the strength of an association. Any faint arrows are not supported.</source>
        <translation>Die Fläche eines Knotens ist der Anteil des Typs, die Breite eines Pfeils die Stärke einer Assoziation. Blasse Pfeile sind nicht gestützt.</translation>
    </message>
    <message>
        <source>Also holds</source>
        <translation>Enthält auch</translation>
    </message>
    <message>
        <source>Make a region of the selection</source>
        <translation>Region aus der Auswahl erzeugen</translation>
    </message>
    <message>
        <source>Detect the tissue</source>
        <translation>Gewebe erkennen</translation>
    </message>
    <message>
        <source>Pixel size…</source>
        <translation>Pixelgröße…</translation>
    </message>
    <message>
        <source>Remove the rulers and points</source>
        <translation>Lineale und Punkte entfernen</translation>
    </message>
    <message>
        <source>remove the marks</source>
        <translation>Markierungen entfernen</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Wand</source>
        <translation>&amp;Zauberstab</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>&amp;Count points</source>
        <translation>Punkte zä&amp;hlen</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Sho&amp;w</source>
        <translation>&amp;Anzeigen</translation>
    </message>
    <message>
        <source>Show n&amp;uclei</source>
        <translation>Zell&amp;kerne zeigen</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>Export the nuclei for QuPath…</source>
        <translation>Zellkerne für QuPath exportieren…</translation>
    </message>
    <message>
        <source>Show tra&amp;nscripts</source>
        <translation>Tra&amp;nskripte zeigen</translation>
    </message>
    <message>
        <source>Br&amp;ightness, stains and channels…</source>
        <translation>&amp;Helligkeit, Färbungen und Kanäle…</translation>
    </message>
    <message>
        <source>protein intensities</source>
        <translation>Proteinintensitäten</translation>
    </message>
    <message>
        <source>Its pixel size is not known, so nothing can be measured in microns. Give it with --microns-per-pixel.</source>
        <translation>Die Pixelgröße ist unbekannt, daher lässt sich nichts in Mikrometern messen. Geben Sie sie mit --microns-per-pixel an.</translation>
    </message>
    <message>
        <source>This is an h5Seurat file. Open the .rds file of the same object, or save it as .h5ad.</source>
        <translation>Dies ist eine h5Seurat-Datei. Öffnen Sie die .rds-Datei desselben Objekts, oder speichern Sie es als .h5ad.</translation>
    </message>
    <message>
        <source>This Zarr store holds no AnnData, and so no counts. Open one that has a table.</source>
        <translation>Dieser Zarr-Speicher enthält kein AnnData und damit keine Counts. Öffnen Sie einen mit einer Tabelle.</translation>
    </message>
    <message>
        <source>Its array %1 is cut off or damaged. Copy or download the whole store again.</source>
        <translation>Das Array %1 ist abgeschnitten oder beschädigt. Kopieren oder laden Sie den ganzen Speicher erneut.</translation>
    </message>
    <message>
        <source>Its array %1 is packed with the codec &quot;%2&quot;, which cannot be unpacked here. Save it again with Blosc, Zstandard or gzip, or as .h5ad.</source>
        <translation>Das Array %1 ist mit dem Codec „%2“ gepackt, der sich hier nicht entpacken lässt. Speichern Sie es mit Blosc, Zstandard oder gzip oder als .h5ad.</translation>
    </message>
    <message>
        <source>The file is cut off or damaged. Copy or download the whole store again.</source>
        <translation>Die Datei ist abgeschnitten oder beschädigt. Kopieren oder laden Sie den ganzen Speicher erneut.</translation>
    </message>
    <message>
        <source>It lacks the array %1, so it is cut off or damaged. Copy or download the whole store again.</source>
        <translation>Das Array %1 fehlt, der Speicher ist also unvollständig oder beschädigt. Kopieren oder laden Sie ihn erneut.</translation>
    </message>
    <message>
        <source>Controls have %L1% of the counts. Each cell&apos;s are in the column control_counts.</source>
        <translation>Auf Kontrollen entfallen %L1 % der Counts. Die jeder Zelle stehen in der Spalte control_counts.</translation>
    </message>
    <message>
        <source>filter %1</source>
        <translation>Filter %1</translation>
    </message>
    <message>
        <source>The object does not hold its matrix, but names other files, as BPCells and HDF5Array do (%1). Open those, or turn it into a dgCMatrix and save the object again.</source>
        <translation>Das Objekt enthält seine Matrix nicht, sondern verweist wie BPCells und HDF5Array auf andere Dateien (%1). Öffnen Sie diese, oder wandeln Sie die Matrix in eine dgCMatrix um und speichern Sie das Objekt erneut.</translation>
    </message>
    <message>
        <source>It holds neither an object of Seurat 3 or later nor a SingleCellExperiment. In R, make one, or run UpdateSeuratObject on an older one, and save that.</source>
        <translation>Die Datei enthält weder ein Objekt ab Seurat 3 noch ein SingleCellExperiment. Erzeugen Sie in R eines, oder wenden Sie UpdateSeuratObject auf ein älteres an, und speichern Sie es.</translation>
    </message>
    <message>
        <source>The file holds several objects. %1 was opened, and not: %2.</source>
        <translation>Die Datei enthält mehrere Objekte. Geöffnet wurde %1, nicht aber: %2.</translation>
    </message>
    <message>
        <source>The object holds no counts. Ask for one that has them.</source>
        <translation>Das Objekt enthält keine Counts. Bitten Sie um eines, das sie enthält.</translation>
    </message>
    <message>
        <source>The object holds no counts. Ask for one that has them, or choose other values with --layer: %1.</source>
        <translation>Das Objekt enthält keine Counts. Bitten Sie um eines, das sie enthält, oder wählen Sie mit --layer andere Werte: %1.</translation>
    </message>
    <message>
        <source>The R object is cut off or damaged. Copy or download it again, or save it anew with saveRDS.</source>
        <translation>Das R-Objekt ist abgeschnitten oder beschädigt. Kopieren oder laden Sie es erneut, oder speichern Sie es neu mit saveRDS.</translation>
    </message>
    <message>
        <source>This is not the usual form of an R object. Save it again with saveRDS and its default settings.</source>
        <translation>Dies ist nicht die übliche Form eines R-Objekts. Speichern Sie es mit saveRDS und dessen Standardeinstellungen.</translation>
    </message>
    <message>
        <source>The R object is nested over %1 deep, or has over %L2 parts. Save a slimmer one, as DietSeurat makes.</source>
        <translation>Das R-Objekt ist tiefer als %1 verschachtelt oder hat über %L2 Teile. Speichern Sie ein schlankeres, etwa mit DietSeurat.</translation>
    </message>
    <message>
        <source>It cannot be unpacked into the temporary folder (%1). Free some space in %2.</source>
        <translation>Die Datei lässt sich nicht in den temporären Ordner entpacken (%1). Schaffen Sie Platz in %2.</translation>
    </message>
    <message>
        <source>CosMx&apos;s tables give no pixel size, so the usual %L1 µm is assumed. Early runs had 0.18 or 0.168.</source>
        <translation>Die Tabellen von CosMx nennen keine Pixelgröße, daher werden die üblichen %L1 µm angenommen. Frühe Läufe hatten 0,18 oder 0,168.</translation>
    </message>
    <message>
        <source>The cells have no positions. Put the instrument&apos;s table of cells beside them, such as cells.csv.gz or cell_metadata.csv.</source>
        <translation>Die Zellen haben keine Positionen. Legen Sie die Zelltabelle des Geräts daneben, etwa cells.csv.gz oder cell_metadata.csv.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; should hold numbers. Export the table again.</source>
        <translation>Die Spalte „%1“ sollte Zahlen enthalten. Exportieren Sie die Tabelle erneut.</translation>
    </message>
    <message>
        <source>%1 is not shown, because nothing says where it lies. Copy experiment.xenium or the images&apos; manifest.json there, or use File &gt; Attach a scan.</source>
        <translation>%1 wird nicht gezeigt, weil die Lage unbekannt ist. Kopieren Sie experiment.xenium oder die manifest.json der Bilder dorthin, oder wählen Sie Datei &gt; Scan anhängen.</translation>
    </message>
    <message>
        <source>Outlines are left out. %1</source>
        <translation>Umrisse werden ausgelassen. %1</translation>
    </message>
    <message>
        <source>The outlines are cut off or damaged. Copy the file again, or remove it from the folder.</source>
        <translation>Die Umrisse sind abgeschnitten oder beschädigt. Kopieren Sie die Datei erneut, oder entfernen Sie sie aus dem Ordner.</translation>
    </message>
    <message>
        <source>The table has no columns for the gene, x and y of each transcript. Copy it again from the instrument&apos;s output.</source>
        <translation>Die Tabelle hat keine Spalten für Gen, x und y der Transkripte. Kopieren Sie sie erneut aus der Ausgabe des Geräts.</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 Pixel</translation>
    </message>
    <message>
        <source>%1 of %L2 µm</source>
        <translation>%1 zu je %L2 µm</translation>
    </message>
    <message>
        <source>%1. The file gives no pixel size.</source>
        <translation>%1. Die Datei nennt keine Pixelgröße.</translation>
    </message>
    <message>
        <source>It has no protein &quot;%1&quot;. It has: %2.</source>
        <translation>Es gibt kein Protein „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no gate. Write it as T cells = CD3+ CD20-.</source>
        <translation>„%1“ ist kein Gate. Schreiben Sie es wie T-Zellen = CD3+ CD20-.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood. Write pos or neg.</source>
        <translation>„%1“ ist unverständlich. Schreiben Sie pos oder neg.</translation>
    </message>
    <message>
        <source>There is no gate. Type one such as T cells = CD3+ CD20-, or give a table of them.</source>
        <translation>Es gibt kein Gate. Geben Sie eines wie T-Zellen = CD3+ CD20- ein, oder wählen Sie eine Tabelle.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no threshold. Write it as CD3=800.</source>
        <translation>„%1“ ist keine Schwelle. Schreiben Sie sie wie CD3=800.</translation>
    </message>
    <message>
        <source>Finding thresholds</source>
        <translation>Schwellen werden gesucht</translation>
    </message>
    <message>
        <source>Gated cell types</source>
        <translation>Zelltypen nach Gates</translation>
    </message>
    <message>
        <source>Cells that pass a gate: %L1 of %L2.</source>
        <translation>Zellen in einem Gate: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>These proteins show no two peaks, so check their thresholds on the tissue: %1.</source>
        <translation>Diese Proteine zeigen keine zwei Gipfel; prüfen Sie ihre Schwellen am Gewebe: %1.</translation>
    </message>
    <message>
        <source>Gate proteins into types</source>
        <translation>Zelltypen durch Protein-Gates</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Gaten</translation>
    </message>
    <message>
        <source>Names cells by which proteins they are positive and negative for.</source>
        <translation>Benennt Zellen danach, für welche Proteine sie positiv und negativ sind.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Gates</translation>
    </message>
    <message>
        <source>One for each type, such as T cells = CD3+ CD20-. A type may be narrowed: Tregs = T cells, FOXP3+.</source>
        <translation>Eines je Typ, etwa T-Zellen = CD3+ CD20-. Ein Typ lässt sich eingrenzen: Tregs = T-Zellen, FOXP3+.</translation>
    </message>
    <message>
        <source>Table of gates</source>
        <translation>Tabelle der Gates</translation>
    </message>
    <message>
        <source>scimap&apos;s table: the parent, the type, and then pos or neg under each protein.</source>
        <translation>Die Tabelle von scimap: Obertyp, Typ und dann pos oder neg unter jedem Protein.</translation>
    </message>
    <message>
        <source>Such as CD3=800, in the values of the file. The others are found from the data.</source>
        <translation>Etwa CD3=800, in den Werten der Datei. Die übrigen werden aus den Daten bestimmt.</translation>
    </message>
    <message>
        <source>Thresholds that were not typed come from a mixture of two Gaussians on the logarithms.</source>
        <translation>Nicht eingegebene Schwellen stammen aus einer Mischung zweier Normalverteilungen der Logarithmen.</translation>
    </message>
    <message>
        <source>&amp;Gates</source>
        <translation>&amp;Gates</translation>
    </message>
    <message>
        <source>&amp;Gates and thresholds…</source>
        <translation>&amp;Gates und Schwellen…</translation>
    </message>
    <message>
        <source>Protein</source>
        <translation>Protein</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>Positiv</translation>
    </message>
    <message>
        <source>Two peaks</source>
        <translation>Zwei Gipfel</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>Conditions are compared along each branch, by where their cells lie and by their genes.</source>
        <translation>Bedingungen werden entlang jedes Zweigs verglichen, nach der Lage ihrer Zellen und nach ihren Genen.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Lines of the tree</source>
        <translation>Linien des Baums</translation>
    </message>
    <message>
        <source>%1, early</source>
        <translation>%1, früh</translation>
    </message>
    <message>
        <source>%1, middle</source>
        <translation>%1, Mitte</translation>
    </message>
    <message>
        <source>%1, late</source>
        <translation>%1, spät</translation>
    </message>
    <message>
        <source>Branch points</source>
        <translation>Verzweigungen</translation>
    </message>
    <message>
        <source>Where the cells lie: %1</source>
        <translation>Wo die Zellen liegen: %1</translation>
    </message>
    <message>
        <source>Where the conditions&apos; cells lie was not tested, since the data name too few patients or samples.</source>
        <translation>Wo die Zellen der Bedingungen liegen, wurde nicht getestet, da die Daten zu wenige Patienten oder Proben nennen.</translation>
    </message>
    <message>
        <source>inferring copy number</source>
        <translation>die Schätzung der Kopienzahl</translation>
    </message>
    <message>
        <source>Placing the genes</source>
        <translation>Gene werden verortet</translation>
    </message>
    <message>
        <source>Comparing along the genome</source>
        <translation>Vergleich entlang des Genoms</translation>
    </message>
    <message>
        <source>%1 has no normal cells, and is compared with those of the others.</source>
        <translation>%1 hat keine normalen Zellen und wird mit denen der anderen verglichen.</translation>
    </message>
    <message>
        <source>Find malignant cells and clones</source>
        <translation>Maligne Zellen und Klone finden</translation>
    </message>
    <message>
        <source>Infers copy number along the genome, and from it which cells or spots are aneuploid, and their clones.</source>
        <translation>Schätzt die Kopienzahl entlang des Genoms und daraus, welche Zellen oder Spots aneuploid sind, sowie ihre Klone.</translation>
    </message>
    <message>
        <source>Cell types or hubs. Each gets its aneuploid share, and a copy names those cells malignant.</source>
        <translation>Zelltypen oder Hubs. Jeder erhält seinen aneuploiden Anteil, und eine Kopie nennt diese Zellen maligne.</translation>
    </message>
    <message>
        <source>Normal cells</source>
        <translation>Normale Zellen</translation>
    </message>
    <message>
        <source>A label that is known to be normal. Left unset, immune and stromal cells are found by their markers.</source>
        <translation>Ein Label, das sicher normal ist. Ohne Angabe werden Immun- und Stromazellen anhand ihrer Marker gefunden.</translation>
    </message>
    <message>
        <source>Find them</source>
        <translation>Automatisch finden</translation>
    </message>
    <message>
        <source>Positions of genes</source>
        <translation>Positionen der Gene</translation>
    </message>
    <message>
        <source>For another species than human: a table of gene, chromosome, start and end.</source>
        <translation>Für andere Arten als den Menschen: eine Tabelle mit Gen, Chromosom, Start und Ende.</translation>
    </message>
    <message>
        <source>Copy number is inferred from expression averaged along the genome, after Tirosh et al. (Science 352, 189, 2016).</source>
        <translation>Die Kopienzahl wird aus der entlang des Genoms gemittelten Expression geschätzt, nach Tirosh et al. (Science 352, 189, 2016).</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>Klone</translation>
    </message>
    <message>
        <source>Aneuploidy score</source>
        <translation>Aneuploidie-Score</translation>
    </message>
    <message>
        <source>Aneuploid</source>
        <translation>Aneuploid</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Klon</translation>
    </message>
    <message>
        <source>Copy number</source>
        <translation>Kopienzahl</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>Gains</source>
        <translation>Zugewinne</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>It lacks a column. Name them gene, chromosome, start and end.</source>
        <translation>Eine Spalte fehlt. Nennen Sie sie gene, chromosome, start und end.</translation>
    </message>
    <message>
        <source>The panel is too small for copy number: %L1 of its genes can be used, and %L2 are needed. Use data of the whole transcriptome.</source>
        <translation>Das Panel ist für die Kopienzahl zu klein: %L1 seiner Gene sind nutzbar, %L2 sind nötig. Verwenden Sie Daten des ganzen Transkriptoms.</translation>
    </message>
    <message>
        <source>Only %L1 of its expressed genes have a known place in the genome, and copy number needs %L2. Places are built in for human genes alone. For another species, give a table of them (--gene-positions).</source>
        <translation>Nur %L1 der exprimierten Gene haben einen bekannten Ort im Genom; die Kopienzahl braucht %L2. Orte sind nur für menschliche Gene eingebaut. Geben Sie für andere Arten eine Tabelle an (--gene-positions).</translation>
    </message>
    <message>
        <source>Not aneuploid</source>
        <translation>Nicht aneuploid</translation>
    </message>
    <message>
        <source>%1, clone %2</source>
        <translation>%1, Klon %2</translation>
    </message>
    <message>
        <source>Clone %1</source>
        <translation>Klon %1</translation>
    </message>
    <message>
        <source>By copy number</source>
        <translation>Nach Kopienzahl</translation>
    </message>
    <message>
        <source>Each arm of each clone</source>
        <translation>Jeder Arm jedes Klons</translation>
    </message>
    <message>
        <source>Gains and losses of each clone</source>
        <translation>Zugewinne und Verluste jedes Klons</translation>
    </message>
    <message>
        <source>Aneuploid share of each label</source>
        <translation>Aneuploider Anteil jedes Labels</translation>
    </message>
    <message>
        <source>Malignant</source>
        <translation>Maligne</translation>
    </message>
    <message>
        <source>Types with malignant cells</source>
        <translation>Typen mit malignen Zellen</translation>
    </message>
    <message>
        <source>Copy number and clones</source>
        <translation>Kopienzahl und Klone</translation>
    </message>
    <message>
        <source>%1: there are no immune or stromal cells to compare with, so nothing is called. If you know normal cells, name them.</source>
        <translation>%1: Es gibt keine Immun- oder Stromazellen zum Vergleich, daher wird nichts eingestuft. Wenn Sie normale Zellen kennen, benennen Sie sie.</translation>
    </message>
    <message>
        <source>Aneuploid: %L1 of %L2. Clones: %3.</source>
        <translation>Aneuploid: %L1 von %L2. Klone: %3.</translation>
    </message>
    <message>
        <source>No evidence of aneuploidy in: %1.</source>
        <translation>Kein Hinweis auf Aneuploidie in: %1.</translation>
    </message>
    <message>
        <source>There are no normal cells to compare with, and so no evidence of aneuploidy.</source>
        <translation>Es gibt keine normalen Zellen zum Vergleich und daher keinen Hinweis auf Aneuploidie.</translation>
    </message>
    <message>
        <source>No evidence of aneuploidy.</source>
        <translation>Kein Hinweis auf Aneuploidie.</translation>
    </message>
    <message>
        <source>Of the class</source>
        <translation>Der Klasse</translation>
    </message>
    <message>
        <source>Takes only the regions that have this class or name.</source>
        <translation>Nimmt nur die Regionen mit dieser Klasse oder diesem Namen.</translation>
    </message>
    <message>
        <source>No region has the class &quot;%1&quot;. There are: %2.</source>
        <translation>Keine Region hat die Klasse „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>These regions do not say which section they lie on. Run on one section.</source>
        <translation>Diese Regionen nennen ihren Schnitt nicht. Rechnen Sie auf einem einzelnen Schnitt.</translation>
    </message>
    <message>
        <source>Finding the cells that touch</source>
        <translation>Sich berührende Zellen werden gesucht</translation>
    </message>
    <message>
        <source>Signals between touching cells</source>
        <translation>Signale zwischen sich berührenden Zellen</translation>
    </message>
    <message>
        <source>Candidates by the number of contacts, which is no test</source>
        <translation>Kandidaten nach Zahl der Kontakte, ohne Test</translation>
    </message>
    <message>
        <source>No ligand meets its receptor more often than the surroundings explain.</source>
        <translation>Kein Ligand trifft öfter auf seinen Rezeptor, als die Umgebung erklärt.</translation>
    </message>
    <message>
        <source>Signals between touching cells that stand out: %1.</source>
        <translation>Auffällige Signale zwischen sich berührenden Zellen: %1.</translation>
    </message>
    <message>
        <source>Testing which types are neighbours</source>
        <translation>Benachbarte Typen werden getestet</translation>
    </message>
    <message>
        <source>Neighbouring cell types</source>
        <translation>Benachbarte Zelltypen</translation>
    </message>
    <message>
        <source>Types that touch, by log₂ fold</source>
        <translation>Typen, die sich berühren, nach log₂-Faktor</translation>
    </message>
    <message>
        <source>Fold enrichment at each distance, which is no test</source>
        <translation>Anreicherung je Abstand, ohne Test</translation>
    </message>
    <message>
        <source>No two types touch more often than their surroundings explain.</source>
        <translation>Keine zwei Typen berühren sich öfter, als ihre Umgebung erklärt.</translation>
    </message>
    <message>
        <source>Pairs of types that touch more often than their surroundings explain: %1.</source>
        <translation>Paare von Typen, die sich öfter berühren, als ihre Umgebung erklärt: %1.</translation>
    </message>
    <message>
        <source>Tests which cell states, or which types of single cells, lie together, in each hub and in the whole tissue.</source>
        <translation>Testet, welche Zellzustände oder Typen einzelner Zellen beieinander liegen, in jedem Hub und im ganzen Gewebe.</translation>
    </message>
    <message>
        <source>The types of single cells. With cell states, labels to test against those too, such as clones or regions.</source>
        <translation>Die Typen einzelner Zellen. Mit Zellzuständen: Labels, die auch gegen diese getestet werden, etwa Klone oder Regionen.</translation>
    </message>
    <message>
        <source>Among spots, correlations are tested one-sidedly with the effective number of spots (Clifford, Richardson and Hémon 1989). Among single cells, contacts are tested against shuffles within patches of about 100 cells. P is adjusted by Benjamini and Hochberg&apos;s method.</source>
        <translation>Bei Spots werden Korrelationen einseitig mit der effektiven Zahl der Spots getestet (Clifford, Richardson und Hémon 1989). Bei Einzelzellen werden Kontakte gegen Permutationen in Feldern von etwa 100 Zellen getestet. P wird nach Benjamini und Hochberg adjustiert.</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>This analysis needs cell types. Name the cells first, or choose their labels (--labels).</source>
        <translation>Diese Analyse braucht Zelltypen. Benennen Sie zuerst die Zellen, oder wählen Sie ihre Labels (--labels).</translation>
    </message>
    <message>
        <source>Within niches</source>
        <translation>Innerhalb von Nischen</translation>
    </message>
    <message>
        <source>For single cells: niches or compartments, in each of which the test is made too.</source>
        <translation>Für Einzelzellen: Nischen oder Kompartimente, in denen jeweils ebenfalls getestet wird.</translation>
    </message>
    <message>
        <source>The whole tissue only</source>
        <translation>Nur das ganze Gewebe</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has %2 labels. Choose one with 2 to %3.</source>
        <translation>Die Spalte „%1“ hat %2 Labels. Wählen Sie eine mit 2 bis %3.</translation>
    </message>
    <message>
        <source>There is one patient, so P says nothing of others.</source>
        <translation>Es gibt nur einen Patienten, daher sagt P nichts über andere.</translation>
    </message>
    <message>
        <source>The types of single cells, in place of cell states.</source>
        <translation>Die Typen einzelner Zellen, anstelle von Zellzuständen.</translation>
    </message>
    <message>
        <source>The cell states</source>
        <translation>Die Zellzustände</translation>
    </message>
    <message>
        <source>finding lymphoid aggregates</source>
        <translation>die Suche nach lymphoiden Aggregaten</translation>
    </message>
    <message>
        <source>It measures fewer than three markers of B cells or of T cells. Choose labels that name them (--label).</source>
        <translation>Es werden weniger als drei Marker von B- oder T-Zellen gemessen. Wählen Sie Labels, die sie benennen (--label).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name both B cells and T cells. Choose other labels, or go by the genes.</source>
        <translation>„%1“ nennt nicht sowohl B- als auch T-Zellen. Wählen Sie andere Labels, oder gehen Sie nach den Genen.</translation>
    </message>
    <message>
        <source>TLS candidate</source>
        <translation>TLS-Kandidat</translation>
    </message>
    <message>
        <source>Looking for B and T cells</source>
        <translation>B- und T-Zellen werden gesucht</translation>
    </message>
    <message>
        <source>Candidate %1</source>
        <translation>Kandidat %1</translation>
    </message>
    <message>
        <source>%L1 µm from the edge of the tumour</source>
        <translation>%L1 µm vom Rand des Tumors</translation>
    </message>
    <message>
        <source>Candidate lymphoid aggregates</source>
        <translation>Mögliche lymphoide Aggregate</translation>
    </message>
    <message>
        <source>No candidate lymphoid aggregate was found.</source>
        <translation>Es wurde kein mögliches lymphoides Aggregat gefunden.</translation>
    </message>
    <message>
        <source>For single cells: labels that name B and T cells.</source>
        <translation>Für Einzelzellen: Labels, die B- und T-Zellen benennen.</translation>
    </message>
    <message>
        <source>Go by the genes</source>
        <translation>Nach den Genen</translation>
    </message>
    <message>
        <source>Propose lymphoid aggregates</source>
        <translation>Lymphoide Aggregate vorschlagen</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Vorschlagen</translation>
    </message>
    <message>
        <source>Outlines candidate tertiary lymphoid structures (TLS), where B cells are dense and T cells lie with them, for you to accept or reject.</source>
        <translation>Umreißt mögliche tertiäre lymphoide Strukturen (TLS), in denen B-Zellen dicht und mit T-Zellen liegen, zum Annehmen oder Verwerfen.</translation>
    </message>
    <message>
        <source>Candidates come from model-compiled lists of genes, or from labels, and are to be confirmed on the histology.</source>
        <translation>Kandidaten beruhen auf modellkompilierten Genlisten oder auf Labels und sind an der Histologie zu bestätigen.</translation>
    </message>
    <message>
        <source>Aggregates</source>
        <translation>Aggregate</translation>
    </message>
    <message>
        <source>Area (mm²)</source>
        <translation>Fläche (mm²)</translation>
    </message>
    <message>
        <source>From the tumour (µm)</source>
        <translation>Vom Tumor (µm)</translation>
    </message>
    <message>
        <source>B cells, fold</source>
        <translation>B-Zellen, Faktor</translation>
    </message>
    <message>
        <source>T cells, fold</source>
        <translation>T-Zellen, Faktor</translation>
    </message>
    <message>
        <source>TLS genes, fold</source>
        <translation>TLS-Gene, Faktor</translation>
    </message>
    <message>
        <source>No group of &quot;%1&quot; is named as a tumour. Choose one (--region) of: %2.</source>
        <translation>Keine Gruppe von „%1“ ist als Tumor benannt. Wählen Sie eine (--region) aus: %2.</translation>
    </message>
    <message>
        <source>Edge from</source>
        <translation>Rand aus</translation>
    </message>
    <message>
        <source>The hubs or labels among which the tumour is.</source>
        <translation>Die Hubs oder Labels, unter denen der Tumor ist.</translation>
    </message>
    <message>
        <source>The regions</source>
        <translation>Die Regionen</translation>
    </message>
    <message>
        <source>Edge of</source>
        <translation>Rand von</translation>
    </message>
    <message>
        <source>The group whose edge is measured from.</source>
        <translation>Die Gruppe, von deren Rand aus gemessen wird.</translation>
    </message>
    <message>
        <source>Those named as a tumour</source>
        <translation>Die als Tumor benannten</translation>
    </message>
    <message>
        <source>GeoJSON with outlines, in place of a group. Those of the class Tumour are taken, or else all.</source>
        <translation>GeoJSON mit Umrissen, anstelle einer Gruppe. Genommen werden die der Klasse Tumor, sonst alle.</translation>
    </message>
    <message>
        <source>the tumour</source>
        <translation>Tumor</translation>
    </message>
    <message>
        <source>the outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>Inner margin</source>
        <translation>Innerer Randsaum</translation>
    </message>
    <message>
        <source>Outer margin</source>
        <translation>Äußerer Randsaum</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>There are over 300 labels. Choose a column with fewer.</source>
        <translation>Es gibt über 300 Labels. Wählen Sie eine Spalte mit weniger.</translation>
    </message>
    <message>
        <source>Margin of %1</source>
        <translation>Randsaum: %1</translation>
    </message>
    <message>
        <source>Negative inside</source>
        <translation>Innen negativ</translation>
    </message>
    <message>
        <source>Each band of each sample</source>
        <translation>Jede Zone jeder Probe</translation>
    </message>
    <message>
        <source>There is no margin: %1 is scattered or absent, or has no tissue beyond its edge.</source>
        <translation>Es gibt keinen Randsaum: %1 ist verstreut, fehlt oder hat kein Gewebe jenseits des Randes.</translation>
    </message>
    <message>
        <source>These sections have no such edge, and are left out: %1.</source>
        <translation>Diese Schnitte haben keinen solchen Rand und werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Area of each band</source>
        <translation>Fläche jeder Zone</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>The margin reaches %L1 µm to each side of the edge.</source>
        <translation>Der Randsaum reicht %L1 µm zu beiden Seiten des Randes.</translation>
    </message>
    <message>
        <source>Nuclei per mm²</source>
        <translation>Zellkerne pro mm²</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Each band of each patient</source>
        <translation>Jede Zone jedes Patienten</translation>
    </message>
    <message>
        <source>It has no columns x and y. Name the output folder of nuclei.</source>
        <translation>Die Spalten x und y fehlen. Nennen Sie den Ausgabeordner von nuclei.</translation>
    </message>
    <message>
        <source>All tissue</source>
        <translation>Ganzes Gewebe</translation>
    </message>
    <message>
        <source>share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>%1 %L2%</source>
        <translation>%1 %L2 %</translation>
    </message>
    <message>
        <source>Immune cells, over all sections: %1.</source>
        <translation>Immunzellen über alle Schnitte: %1.</translation>
    </message>
    <message>
        <source>Outside against inside: %1</source>
        <translation>Außen gegen innen: %1</translation>
    </message>
    <message>
        <source>There are too few patients with an edge to test inside against outside.</source>
        <translation>Zu wenige Patienten haben einen Rand, um innen gegen außen zu testen.</translation>
    </message>
    <message>
        <source>Nothing says where the edge is. Choose a group (--from and --region), or outline the tumour (--regions).</source>
        <translation>Der Rand ist nicht festgelegt. Wählen Sie eine Gruppe (--from und --region), oder umreißen Sie den Tumor (--regions).</translation>
    </message>
    <message>
        <source>Measuring from the edge</source>
        <translation>Messung vom Rand aus</translation>
    </message>
    <message>
        <source>Width of a margin (µm)</source>
        <translation>Breite eines Randsaums (µm)</translation>
    </message>
    <message>
        <source>Of the inner and of the outer margin. Its lines can be dragged on the tissue.</source>
        <translation>Des inneren und des äußeren Randsaums. Seine Linien lassen sich auf dem Gewebe ziehen.</translation>
    </message>
    <message>
        <source>The labels to count in each band.</source>
        <translation>Die Labels, die in jeder Zone gezählt werden.</translation>
    </message>
    <message>
        <source>The output folder of nuclei, for their density.</source>
        <translation>Der Ausgabeordner von nuclei, für ihre Dichte.</translation>
    </message>
    <message>
        <source>Measure the margin</source>
        <translation>Randsaum messen</translation>
    </message>
    <message>
        <source>Gives each spot or cell its distance from the edge of a tumour, and says what lies in the core, the margins and the stroma.</source>
        <translation>Gibt jedem Spot oder jeder Zelle den Abstand vom Tumorrand und zeigt, was in Kern, Randsäumen und Stroma liegt.</translation>
    </message>
    <message>
        <source>The margin is centred on the edge, as in Hendry et al. (Advances in Anatomic Pathology 24, 235, 2017). Inside and outside are compared within patients, with P adjusted by Benjamini and Hochberg&apos;s method.</source>
        <translation>Der Randsaum liegt mittig auf dem Rand, wie bei Hendry et al. (Advances in Anatomic Pathology 24, 235, 2017). Innen und außen werden innerhalb der Patienten verglichen; P wird nach Benjamini und Hochberg adjustiert.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Randsaum</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>&amp;Randsaum</translation>
    </message>
    <message>
        <source>&amp;Width and cell types…</source>
        <translation>&amp;Breite und Zelltypen…</translation>
    </message>
    <message>
        <source>Make &amp;regions of the bands</source>
        <translation>&amp;Regionen aus den Zonen erzeugen</translation>
    </message>
    <message>
        <source>Distance from the edge (µm)</source>
        <translation>Abstand vom Rand (µm)</translation>
    </message>
    <message>
        <source>From (µm)</source>
        <translation>Von (µm)</translation>
    </message>
    <message>
        <source>To (µm)</source>
        <translation>Bis (µm)</translation>
    </message>
    <message>
        <source>Per mm²</source>
        <translation>Pro mm²</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Außen</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Innen</translation>
    </message>
    <message>
        <source>Measure its margin</source>
        <translation>Randsaum davon messen</translation>
    </message>
    <message>
        <source>Each nucleus</source>
        <translation>Jeder Zellkern</translation>
    </message>
    <message>
        <source>Nuclei in each region</source>
        <translation>Zellkerne in jeder Region</translation>
    </message>
    <message>
        <source>Nuclei in each spot</source>
        <translation>Zellkerne in jedem Spot</translation>
    </message>
    <message>
        <source>No nuclei were found.</source>
        <translation>Es wurden keine Zellkerne gefunden.</translation>
    </message>
    <message>
        <source>Nuclei found: %L1.</source>
        <translation>Gefundene Zellkerne: %L1.</translation>
    </message>
    <message>
        <source>Positive for DAB: %L1%.</source>
        <translation>DAB-positiv: %L1 %.</translation>
    </message>
    <message>
        <source>Detecting nuclei</source>
        <translation>Zellkerne werden erkannt</translation>
    </message>
    <message>
        <source>Parts of the scan of %1 are damaged, so its counts are not to be trusted.</source>
        <translation>Teile des Scans von %1 sind beschädigt, daher ist seinen Zahlen nicht zu trauen.</translation>
    </message>
    <message>
        <source>There is no scan of 2 µm a pixel or finer, which nuclei need, of: %1. Attach one.</source>
        <translation>Zellkerne brauchen einen Scan mit 2 µm pro Pixel oder feiner. Er fehlt für: %1. Hängen Sie einen an.</translation>
    </message>
    <message>
        <source>GeoJSON with the regions to search. Left unset, all of the scan is searched.</source>
        <translation>GeoJSON mit den zu durchsuchenden Regionen. Ohne Angabe wird der ganze Scan durchsucht.</translation>
    </message>
    <message>
        <source>Left unset, it is judged from the colours.</source>
        <translation>Ohne Angabe wird sie anhand der Farben bestimmt.</translation>
    </message>
    <message>
        <source>H&amp;E</source>
        <translation>HE</translation>
    </message>
    <message>
        <source>Haematoxylin and DAB</source>
        <translation>Hämatoxylin und DAB</translation>
    </message>
    <message>
        <source>Fluorescence, with nuclei in blue</source>
        <translation>Fluoreszenz, Zellkerne in Blau</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>Raising it finds paler nuclei.</source>
        <translation>Höhere Werte finden blassere Zellkerne.</translation>
    </message>
    <message>
        <source>Smoothing (µm)</source>
        <translation>Glättung (µm)</translation>
    </message>
    <message>
        <source>Raising it keeps large, open nuclei whole, and may join small ones.</source>
        <translation>Höhere Werte halten große, aufgelockerte Kerne zusammen und können kleine verbinden.</translation>
    </message>
    <message>
        <source>Positive from</source>
        <translation>Positiv ab</translation>
    </message>
    <message>
        <source>The mean optical density of DAB at which a nucleus is positive.</source>
        <translation>Die mittlere optische Dichte von DAB, ab der ein Zellkern positiv ist.</translation>
    </message>
    <message>
        <source>Least area (µm²)</source>
        <translation>Kleinste Fläche (µm²)</translation>
    </message>
    <message>
        <source>Smaller things are left out.</source>
        <translation>Kleinere Objekte werden ausgelassen.</translation>
    </message>
    <message>
        <source>Greatest area (µm²)</source>
        <translation>Größte Fläche (µm²)</translation>
    </message>
    <message>
        <source>Larger things are left out.</source>
        <translation>Größere Objekte werden ausgelassen.</translation>
    </message>
    <message>
        <source>Detect nuclei</source>
        <translation>Zellkerne erkennen</translation>
    </message>
    <message>
        <source>Outlines and measures the nuclei in a scan, and counts the positive ones in a DAB stain.</source>
        <translation>Umreißt und misst die Zellkerne eines Scans und zählt die positiven einer DAB-Färbung.</translation>
    </message>
    <message>
        <source>Stains are unmixed as by Ruifrok and Johnston (Analytical and Quantitative Cytology and Histology 23, 291, 2001), and nuclei are parted by a watershed.</source>
        <translation>Färbungen werden nach Ruifrok und Johnston entmischt (Analytical and Quantitative Cytology and Histology 23, 291, 2001), und Zellkerne werden per Wasserscheide getrennt.</translation>
    </message>
    <message>
        <source>Area (µm²)</source>
        <translation>Fläche (µm²)</translation>
    </message>
    <message>
        <source>Median area (µm²)</source>
        <translation>Mediane Fläche (µm²)</translation>
    </message>
    <message>
        <source>Nuclei in the spot</source>
        <translation>Zellkerne im Spot</translation>
    </message>
    <message>
        <source>% positive</source>
        <translation>% positiv</translation>
    </message>
    <message>
        <source>Haematoxylin</source>
        <translation>Hämatoxylin</translation>
    </message>
    <message>
        <source>Eosin</source>
        <translation>Eosin</translation>
    </message>
    <message>
        <source>DAB</source>
        <translation>DAB</translation>
    </message>
    <message>
        <source>Detect nuclei here…</source>
        <translation>Zellkerne hier erkennen…</translation>
    </message>
    <message>
        <source>These cells have positions and labels, but no genes, which %1 needs.</source>
        <translation>Diese Zellen haben Positionen und Labels, aber keine Gene, die %1 braucht.</translation>
    </message>
    <message>
        <source>Number of %1</source>
        <translation>Anzahl: %1</translation>
    </message>
    <message>
        <source>Class of the hub</source>
        <translation>Klasse des Hubs</translation>
    </message>
    <message>
        <source>Niches</source>
        <translation>Nischen</translation>
    </message>
    <message>
        <source>The types are mixed as if at random, so there are no niches.</source>
        <translation>Die Typen sind wie zufällig gemischt, daher gibt es keine Nischen.</translation>
    </message>
    <message>
        <source>Find niches</source>
        <translation>Nischen finden</translation>
    </message>
    <message>
        <source>Groups single cells into niches, the hubs in which the same cell types lie around them.</source>
        <translation>Gruppiert Einzelzellen zu Nischen, also Hubs, in denen dieselben Zelltypen um sie liegen.</translation>
    </message>
    <message>
        <source>The labels or clusters of the cells.</source>
        <translation>Die Labels oder Cluster der Zellen.</translation>
    </message>
    <message>
        <source>Number of niches</source>
        <translation>Zahl der Nischen</translation>
    </message>
    <message>
        <source>More give smaller territories. Left unset, it is chosen from the data.</source>
        <translation>Mehr ergeben kleinere Gebiete. Ohne Angabe wird sie aus den Daten bestimmt.</translation>
    </message>
    <message>
        <source>Niches are a consensus of Gaussian mixtures, fitted to the square roots of the shares of the types around each cell.</source>
        <translation>Nischen sind ein Konsens Gaußscher Mischmodelle der Quadratwurzeln der Typanteile um jede Zelle.</translation>
    </message>
    <message>
        <source>&amp;Niches</source>
        <translation>&amp;Nischen</translation>
    </message>
    <message>
        <source>&amp;Number and scale…</source>
        <translation>&amp;Zahl und Maßstab…</translation>
    </message>
    <message>
        <source>Niche</source>
        <translation>Nische</translation>
    </message>
    <message>
        <source>Malignant spots</source>
        <translation>Maligne Spots</translation>
    </message>
    <message>
        <source>A label that says which spots are malignant, such as the calls from copy number. It then classes the hubs.</source>
        <translation>Ein Label, das die malignen Spots nennt, etwa nach Kopienzahl. Es bestimmt dann die Klassen der Hubs.</translation>
    </message>
    <message>
        <source>Go by the tumour states</source>
        <translation>Nach den Tumorzuständen</translation>
    </message>
    <message>
        <source>Cells in each spot, by its nuclei</source>
        <translation>Zellen in jedem Spot, nach seinen Zellkernen</translation>
    </message>
    <message>
        <source>counts per cell</source>
        <translation>Counts pro Zelle</translation>
    </message>
    <message>
        <source>dots are transcripts</source>
        <translation>Punkte sind Transkripte</translation>
    </message>
    <message>
        <source>density of transcripts</source>
        <translation>Dichte der Transkripte</translation>
    </message>
    <message>
        <source>nuclei: purple is few, pale yellow %L1 per mm²</source>
        <translation>Zellkerne: Violett sind wenige, Hellgelb %L1 pro mm²</translation>
    </message>
    <message>
        <source>red nuclei are positive</source>
        <translation>rote Zellkerne sind positiv</translation>
    </message>
    <message>
        <source>reshape %1</source>
        <translation>%1 umformen</translation>
    </message>
    <message>
        <source>remove a mark</source>
        <translation>Markierung entfernen</translation>
    </message>
    <message>
        <source>count a point</source>
        <translation>Punkt zählen</translation>
    </message>
    <message>
        <source>Drag to move it. Shift+click removes it, and Shift+drag on a side adds one.</source>
        <translation>Ziehen verschiebt die Ecke. Umschalt+Klick entfernt sie, Umschalt+Ziehen an einer Seite fügt eine hinzu.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>add a ruler</source>
        <translation>Lineal hinzufügen</translation>
    </message>
    <message>
        <source>Here part: %1. Click for the genes that lead.</source>
        <translation>Hier trennen sich: %1. Ein Klick zeigt die führenden Gene.</translation>
    </message>
    <message>
        <source>root</source>
        <translation>Wurzel</translation>
    </message>
    <message>
        <source>branch point</source>
        <translation>Verzweigung</translation>
    </message>
    <message>
        <source>change the width of the margin</source>
        <translation>Breite des Randsaums ändern</translation>
    </message>
    <message>
        <source>The drawn regions</source>
        <translation>Die gezeichneten Regionen</translation>
    </message>
    <message>
        <source>add regions</source>
        <translation>Regionen hinzufügen</translation>
    </message>
    <message>
        <source>Outline %1</source>
        <translation>%1 umreißen</translation>
    </message>
    <message>
        <source>No region was added: they are too scattered to outline, or have been outlined already.</source>
        <translation>Keine Region hinzugefügt: Sie sind zu verstreut oder bereits umrissen.</translation>
    </message>
    <message>
        <source>This section has no picture. Attach a scan first.</source>
        <translation>Dieser Schnitt hat kein Bild. Hängen Sie zuerst einen Scan an.</translation>
    </message>
    <message>
        <source>Follow the stain</source>
        <translation>Der Färbung folgen</translation>
    </message>
    <message>
        <source>subtract %1</source>
        <translation>%1 abziehen</translation>
    </message>
    <message>
        <source>The region is in one piece. Cut it first, with the brush while Alt is held.</source>
        <translation>Die Region ist zusammenhängend. Zerschneiden Sie sie zuerst mit dem Pinsel bei gedrückter Alt-Taste.</translation>
    </message>
    <message>
        <source>set the pixel size</source>
        <translation>Pixelgröße festlegen</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>%1 (µm)</source>
        <translation>%1 (µm)</translation>
    </message>
    <message>
        <source>%1 (px)</source>
        <translation>%1 (px)</translation>
    </message>
    <message>
        <source>Area (px²)</source>
        <translation>Fläche (px²)</translation>
    </message>
    <message>
        <source>Perimeter</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Counted points</source>
        <translation>Gezählte Punkte</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>How far should the outline move?</source>
        <translation>Wie weit soll sich der Umriss verschieben?</translation>
    </message>
    <message>
        <source>Microns</source>
        <translation>Mikrometer</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Nothing would be left of the region, so it was not changed.</source>
        <translation>Von der Region bliebe nichts übrig, daher wurde sie nicht geändert.</translation>
    </message>
    <message>
        <source>Accept as TLS</source>
        <translation>Als TLS annehmen</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Class, name and note…</source>
        <translation>Klasse, Name und Notiz…</translation>
    </message>
    <message>
        <source>Expand…</source>
        <translation>Erweitern…</translation>
    </message>
    <message>
        <source>Shrink…</source>
        <translation>Verkleinern…</translation>
    </message>
    <message>
        <source>Merge with the others of its class</source>
        <translation>Mit den anderen ihrer Klasse vereinigen</translation>
    </message>
    <message>
        <source>Subtract it from the others</source>
        <translation>Von den anderen abziehen</translation>
    </message>
    <message>
        <source>Split into its pieces</source>
        <translation>In ihre Teile zerlegen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Change colour…</source>
        <translation>Farbe ändern…</translation>
    </message>
    <message>
        <source>Change the colour of its class…</source>
        <translation>Farbe ihrer Klasse ändern…</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Make a region of it</source>
        <translation>Region daraus erzeugen</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Pixelgröße</translation>
    </message>
    <message>
        <source>How many microns wide is a pixel of the scan? At 40× it is about 0.25, and at 20× about 0.5.</source>
        <translation>Wie viele Mikrometer ist ein Pixel des Scans breit? Bei 40× sind es etwa 0,25, bei 20× etwa 0,5.</translation>
    </message>
    <message>
        <source>How many microns is one unit of the positions?</source>
        <translation>Wie viele Mikrometer sind eine Einheit der Positionen?</translation>
    </message>
    <message>
        <source>Rows are cells, or means of like cells, and columns follow the chromosomes. Colour is the log₂ ratio to normal cells, averaged over 100 genes.</source>
        <translation>Zeilen sind Zellen oder Mittel ähnlicher Zellen, Spalten folgen den Chromosomen. Die Farbe ist das log₂-Verhältnis zu normalen Zellen, gemittelt über 100 Gene.</translation>
    </message>
    <message>
        <source>It holds no data set.</source>
        <translation>Es enthält keinen Datensatz.</translation>
    </message>
    <message>
        <source>Add --name with one of its data sets (%1).</source>
        <translation>Geben Sie --name mit einem seiner Datensätze an (%1).</translation>
    </message>
    <message>
        <source>Writes a PDF of a data set&apos;s results, with their panels, quality and methods.</source>
        <translation>Schreibt ein PDF mit den Ergebnissen eines Datensatzes, samt Panels, Qualität und Methoden.</translation>
    </message>
    <message>
        <source>The PDF to write.</source>
        <translation>Das zu schreibende PDF.</translation>
    </message>
    <message>
        <source>Which of the project&apos;s data sets, if not the one that was shown last.</source>
        <translation>Welcher Datensatz des Projekts, falls nicht der zuletzt gezeigte.</translation>
    </message>
    <message>
        <source>needs its result</source>
        <translation>braucht das zugehörige Ergebnis</translation>
    </message>
    <message>
        <source>Work on a &amp;result</source>
        <translation>Mit einem &amp;Ergebnis arbeiten</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>Be&amp;ispiele</translation>
    </message>
    <message>
        <source>&amp;All of them, analysed</source>
        <translation>&amp;Alle, fertig analysiert</translation>
    </message>
    <message>
        <source>Export a re&amp;port…</source>
        <translation>Be&amp;richt exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>%1 report</source>
        <translation>Bericht zu %1</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Spots</source>
        <translation>&amp;Spots</translation>
    </message>
    <message>
        <source>Cell&amp;s</source>
        <translation>Ze&amp;llen</translation>
    </message>
    <message>
        <source>&amp;Show them</source>
        <translation>&amp;Zeigen</translation>
    </message>
    <message>
        <source>&amp;Fill them</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>&amp;Outline them</source>
        <translation>&amp;Umranden</translation>
    </message>
    <message>
        <source>Groups as &amp;territories</source>
        <translation>Gruppen als &amp;Territorien</translation>
    </message>
    <message>
        <source>Always at true si&amp;ze</source>
        <translation>Immer in &amp;wahrer Größe</translation>
    </message>
    <message>
        <source>This file goes with ATAC fragments. Open those, and then name it in the form of “Learn what opens chromatin”.</source>
        <translation>Diese Datei gehört zu ATAC-Fragmenten. Öffnen Sie diese, und geben Sie die Datei dann im Formular von „Chromatinöffnung lernen“ an.</translation>
    </message>
    <message>
        <source>Against known shares, beside a baseline of equal shares</source>
        <translation>Gegen bekannte Anteile, neben einer Baseline aus gleichen Anteilen</translation>
    </message>
    <message>
        <source>Baseline concordance</source>
        <translation>Baseline-Konkordanz</translation>
    </message>
    <message>
        <source>Baseline r</source>
        <translation>Baseline-r</translation>
    </message>
    <message>
        <source>Baseline RMSE</source>
        <translation>Baseline-RMSE</translation>
    </message>
    <message>
        <source>Best models</source>
        <translation>Beste Modelle</translation>
    </message>
    <message>
        <source>Expressing in %3</source>
        <translation>Exprimierend in %3</translation>
    </message>
    <message>
        <source>Expressing in %4</source>
        <translation>Exprimierend in %4</translation>
    </message>
    <message>
        <source>Latent axis %1</source>
        <translation>Latente Achse %1</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2%)</translation>
    </message>
    <message>
        <source>They do not fall into distinct groups.</source>
        <translation>Sie bilden keine klar getrennten Gruppen.</translation>
    </message>
    <message>
        <source>%1 groups. The largest: %2.</source>
        <translation>%1 Gruppen. Die größten: %2.</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>No test could be made, so the table is only a ranking.</source>
        <translation>Es war kein Test möglich, daher ist die Tabelle nur eine Rangliste.</translation>
    </message>
    <message>
        <source>Nothing is significant: none of %L1 tests has an adjusted P below 0.05.</source>
        <translation>Nichts ist signifikant: Keiner von %L1 Tests hat ein adjustiertes P unter 0,05.</translation>
    </message>
    <message>
        <source>%L1 of %L2 tests have an adjusted P below 0.05. The clearest: %3.</source>
        <translation>%L1 von %L2 Tests haben ein adjustiertes P unter 0,05. Am deutlichsten: %3.</translation>
    </message>
    <message>
        <source>%1, beginning with: %2.</source>
        <translation>%1, beginnend mit: %2.</translation>
    </message>
    <message>
        <source>The data support none of %L1 possible links.</source>
        <translation>Die Daten stützen keine von %L1 möglichen Verbindungen.</translation>
    </message>
    <message>
        <source>The data support %L1 of %L2 possible links, among them: %3.</source>
        <translation>Die Daten stützen %L1 von %L2 möglichen Verbindungen, darunter: %3.</translation>
    </message>
    <message>
        <source>Lineages: %1. They lead to %2.</source>
        <translation>Abstammungslinien: %1. Sie führen zu %2.</translation>
    </message>
    <message>
        <source>Most of the RNA is from %1.</source>
        <translation>Der Großteil der RNA stammt von %1.</translation>
    </message>
    <message>
        <source>The map is ready.</source>
        <translation>Die Karte ist fertig.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Es wurde nichts gefunden.</translation>
    </message>
    <message>
        <source>Tests that the measured genes allowed: %L1.</source>
        <translation>Mit den gemessenen Genen mögliche Tests: %L1.</translation>
    </message>
    <message>
        <source>This analysis needs cell states. Deconvolve the spots first. Add --states with that result&apos;s folder.</source>
        <translation>Diese Analyse braucht Zellzustände. Dekonvolvieren Sie zuerst die Spots. Geben Sie --states mit dem Ordner dieses Ergebnisses an.</translation>
    </message>
    <message>
        <source>Candidates found: %1. Look at each on the histology, and right-click it to accept or reject it.</source>
        <translation>Gefundene Kandidaten: %1. Prüfen Sie jeden in der Histologie, und nehmen Sie ihn per Rechtsklick an oder verwerfen Sie ihn.</translation>
    </message>
    <message>
        <source>These may be tumour too, but count as outside the edge: %1.</source>
        <translation>Diese könnten ebenfalls Tumor sein, zählen aber als außerhalb des Rands: %1.</translation>
    </message>
    <message>
        <source>Share in %3</source>
        <translation>Anteil in %3</translation>
    </message>
    <message>
        <source>Share in %4</source>
        <translation>Anteil in %4</translation>
    </message>
    <message>
        <source>&amp;What cells are there?</source>
        <translation>&amp;Welche Zellen gibt es?</translation>
    </message>
    <message>
        <source>Where do they &amp;lie?</source>
        <translation>Wo &amp;liegen sie?</translation>
    </message>
    <message>
        <source>What &amp;differs between groups?</source>
        <translation>Was &amp;unterscheidet die Gruppen?</translation>
    </message>
    <message>
        <source>How do they &amp;change?</source>
        <translation>Wie &amp;verändern sie sich?</translation>
    </message>
    <message>
        <source>Which &amp;genes mark them?</source>
        <translation>Welche &amp;Gene kennzeichnen sie?</translation>
    </message>
    <message>
        <source>Which &amp;models fit?</source>
        <translation>Welche &amp;Modelle passen?</translation>
    </message>
    <message>
        <source>Show the archetypes</source>
        <translation>Archetypen zeigen</translation>
    </message>
    <message>
        <source>Press the blue button at the top, and accept its form.</source>
        <translation>Klicken Sie oben auf die blaue Schaltfläche, und bestätigen Sie das Formular.</translation>
    </message>
    <message>
        <source>A tumour with its H&amp;&amp;E</source>
        <translation>Ein Tumor mit HE-Bild</translation>
    </message>
    <message>
        <source>Click a hub to see what it is made of.</source>
        <translation>Klicken Sie auf einen Hub, um zu sehen, woraus er besteht.</translation>
    </message>
    <message>
        <source>Right-click a hub of tumour, and measure its margin.</source>
        <translation>Klicken Sie mit der rechten Maustaste auf einen Tumor-Hub, und messen Sie seinen Randsaum.</translation>
    </message>
    <message>
        <source>Cells that differentiate</source>
        <translation>Zellen, die sich differenzieren</translation>
    </message>
    <message>
        <source>Type a gene at the top right to follow it along the paths.</source>
        <translation>Geben Sie oben rechts ein Gen ein, um es entlang der Pfade zu verfolgen.</translation>
    </message>
    <message>
        <source>Find branches, and click one.</source>
        <translation>Wählen Sie „Zweige finden“, und klicken Sie auf einen Zweig.</translation>
    </message>
    <message>
        <source>Patients over a therapy</source>
        <translation>Patienten im Therapieverlauf</translation>
    </message>
    <message>
        <source>Play the film, and click an arrow to have it explained.</source>
        <translation>Spielen Sie den Film ab, und klicken Sie auf einen Pfeil, um ihn erklärt zu bekommen.</translation>
    </message>
    <message>
        <source>Tumours and cell lines</source>
        <translation>Tumoren und Zelllinien</translation>
    </message>
    <message>
        <source>Open the tab Best models.</source>
        <translation>Öffnen Sie den Reiter „Beste Modelle“.</translation>
    </message>
    <message>
        <source>Chromatin that opens</source>
        <translation>Chromatin, das sich öffnet</translation>
    </message>
    <message>
        <source>Move the pointer over the map, and watch the locus.</source>
        <translation>Bewegen Sie den Zeiger über die Karte, und beobachten Sie den Locus.</translation>
    </message>
    <message>
        <source>Markers across donors</source>
        <translation>Marker über Spender hinweg</translation>
    </message>
    <message>
        <source>Click a gene to see it in each donor.</source>
        <translation>Klicken Sie auf ein Gen, um es in jedem Spender zu sehen.</translation>
    </message>
    <message>
        <source>x follows %1 (r = %L2)</source>
        <translation>x folgt %1 (r = %L2)</translation>
    </message>
    <message>
        <source>y follows %1 (r = %L2)</source>
        <translation>y folgt %1 (r = %L2)</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>Höher</translation>
    </message>
    <message>
        <source>Higher in %1</source>
        <translation>Höher in %1</translation>
    </message>
    <message>
        <source>Lower in %1</source>
        <translation>Niedriger in %1</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 proteins in %2 %3</source>
        <translation>%1 Proteine; %2 %3</translation>
    </message>
    <message>
        <source>needs data</source>
        <translation>braucht Daten</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>braucht %1</translation>
    </message>
    <message>
        <source>needs genes</source>
        <translation>braucht Gene</translation>
    </message>
    <message>
        <source>needs deconvolved spots</source>
        <translation>braucht dekonvolvierte Spots</translation>
    </message>
    <message>
        <source>Zeros are light grey. Over an image they are not painted, and low values fade out.</source>
        <translation>Nullen sind hellgrau. Über einem Bild werden sie nicht gezeichnet, und niedrige Werte verblassen.</translation>
    </message>
    <message>
        <source>Some names or keys are left out for lack of room: %1.</source>
        <translation>Einige Namen oder Legendeneinträge fehlen aus Platzmangel: %1.</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>Die Daten</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>No analysis has been run on these data.</source>
        <translation>Auf diese Daten wurde noch keine Analyse angewandt.</translation>
    </message>
    <message>
        <source>A report is written as a PDF. End its name with .pdf.</source>
        <translation>Ein Bericht wird als PDF geschrieben. Lassen Sie seinen Namen auf .pdf enden.</translation>
    </message>
    <message>
        <source>A report made with Tissuary on %1</source>
        <translation>Bericht, erstellt mit Tissuary am %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Run “Find signatures” to see the markers in each group and subject.</source>
        <translation>Führen Sie „Signaturen finden“ aus, um die Marker je Gruppe und Individuum zu sehen.</translation>
    </message>
    <message>
        <source>x: %1</source>
        <translation>x: %1</translation>
    </message>
    <message>
        <source>dotted: no samples near</source>
        <translation>gepunktet: keine Proben in der Nähe</translation>
    </message>
    <message>
        <source>P: between conditions</source>
        <translation>P: zwischen Bedingungen</translation>
    </message>
    <message>
        <source>Run “Follow a time course” to see cell types change, and how they go with each other.</source>
        <translation>Führen Sie „Zeitverlauf verfolgen“ aus, um zu sehen, wie sich Zelltypen verändern und wie sie zusammenhängen.</translation>
    </message>
    <message>
        <source>Enlarge the view for %1 more</source>
        <translation>Ansicht vergrößern für %1 weitere</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>White dots are medians, and bars reach from the lower to the upper quartile. Any black dots are the means of patients. Any brackets give the adjusted P of a comparison with patients as replicates.</source>
        <translation>Weiße Punkte sind Mediane, und Balken reichen vom unteren zum oberen Quartil. Etwaige schwarze Punkte sind die Mittelwerte der Patienten. Etwaige Klammern geben das adjustierte P eines Vergleichs mit Patienten als Replikaten an.</translation>
    </message>
    <message>
        <source>Scatter plot</source>
        <translation>Streudiagramm</translation>
    </message>
    <message>
        <source>Each point is a gene. Beyond the dashed line, at 0.05, genes are coloured by the direction of their change. For a test, P is two-sided, and adjusted by Benjamini and Hochberg&apos;s method.</source>
        <translation>Jeder Punkt ist ein Gen. Jenseits der gestrichelten Linie bei 0,05 sind Gene nach der Richtung ihrer Änderung gefärbt. Bei einem Test ist P zweiseitig und nach Benjamini und Hochberg adjustiert.</translation>
    </message>
    <message>
        <source>Lines are posterior means of the strength of association, with 95% bands.</source>
        <translation>Linien sind A-posteriori-Mittelwerte der Stärke der Assoziation, mit 95-%-Bändern.</translation>
    </message>
    <message>
        <source>Each point is a patient or sample, and lines join those of one. Brackets give the adjusted P.</source>
        <translation>Jeder Punkt ist ein Patient oder eine Probe, und Linien verbinden zusammengehörige Punkte. Klammern geben das adjustierte P an.</translation>
    </message>
    <message>
        <source>%1 (end %2)</source>
        <translation>%1 (Ende %2)</translation>
    </message>
    <message>
        <source>Ask the ali&amp;gnment</source>
        <translation>Das Ali&amp;gnment befragen</translation>
    </message>
    <message>
        <source>%1, within %2</source>
        <translation>%1, innerhalb von %2</translation>
    </message>
    <message>
        <source>Immune cells, as the mean of the patients or samples: %1.</source>
        <translation>Immunzellen, als Mittel der Patienten oder Proben: %1.</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>yellow: the edge; white: %L1 µm to each side</source>
        <translation>gelb: der Rand; weiß: %L1 µm zu jeder Seite</translation>
    </message>
    <message>
        <source>An excerpt: %L1 of %L2 rows.</source>
        <translation>Ein Auszug: %L1 von %L2 Zeilen.</translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>Ausgelassene Spalten: %1.</translation>
    </message>
    <message>
        <source>click</source>
        <extracomment>The stem that the words for a click of the mouse share. Sentences that contain it are not printed in a report.</extracomment>
        <translation>klick</translation>
    </message>
    <message>
        <source>%L1 of %L2 samples resemble a group in &quot;%3&quot;, and are named after it.</source>
        <translation>%L1 von %L2 Proben ähneln einer Gruppe in „%3“ und sind nach ihr benannt.</translation>
    </message>
    <message>
        <source>All immune cells</source>
        <translation>Alle Immunzellen</translation>
    </message>
    <message>
        <source>None: find the states in the data</source>
        <translation>Keine: Zustände in den Daten finden</translation>
    </message>
    <message>
        <source>Typed markers</source>
        <translation>Eingegebene Marker</translation>
    </message>
    <message>
        <source>Further states with their markers, such as Mast cells = TPSAB1, CPA3, KIT. A state that is listed already takes these markers in place of its own.</source>
        <translation>Weitere Zustände mit ihren Markern, etwa Mast cells = TPSAB1, CPA3, KIT. Ein bereits aufgeführter Zustand erhält diese Marker anstelle seiner eigenen.</translation>
    </message>
    <message>
        <source>first estimate, while fitting</source>
        <translation>erste Schätzung, Anpassung läuft</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, nach %2</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a view of a variable</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>It follows scA2SIGN (Boldina, Fogel and Fedorov).</source>
        <translation>Das Verfahren folgt scA2SIGN (Boldina, Fogel und Fedorov).</translation>
    </message>
    <message>
        <source>It follows Celligner (Warren et al., Nature Communications 12, 22, 2021).</source>
        <translation>Das Verfahren folgt Celligner (Warren et al., Nature Communications 12, 22, 2021).</translation>
    </message>
    <message>
        <source>Clusters are found by Leiden (Traag et al., Scientific Reports 9, 5233, 2019), and the map by UMAP (McInnes, Healy and Melville, 2018).</source>
        <translation>Die Cluster findet Leiden (Traag et al., Scientific Reports 9, 5233, 2019), die Karte UMAP (McInnes, Healy und Melville, 2018).</translation>
    </message>
    <message>
        <source>P is two-sided, and adjusted by Benjamini and Hochberg&apos;s method. The quasi-likelihood test follows Lund et al. (Stat. Appl. Genet. Mol. Biol. 11, 2012).</source>
        <translation>P ist zweiseitig und nach Benjamini und Hochberg adjustiert. Der Quasi-Likelihood-Test folgt Lund et al. (Stat. Appl. Genet. Mol. Biol. 11, 2012).</translation>
    </message>
    <message>
        <source>Where two paths are compared, disruption is tested against permutations of the cells. It follows Decipher (Nazaret, Fan, Lavallée et al.).</source>
        <translation>Beim Vergleich zweier Pfade wird die Störung gegen Permutationen der Zellen getestet. Das Verfahren folgt Decipher (Nazaret, Fan, Lavallée et al.).</translation>
    </message>
    <message>
        <source>An edge is supported by a Bayes factor of at least 3. It follows DIISCO (Genome Research 34, 1384, 2024).</source>
        <translation>Eine Kante gilt ab einem Bayes-Faktor von 3 als gestützt. Das Verfahren folgt DIISCO (Genome Research 34, 1384, 2024).</translation>
    </message>
    <message>
        <source>It follows DragoNNFruit, and ChromBPNet (Pampari et al., doi:10.1101/2024.12.25.630221).</source>
        <translation>Das Verfahren folgt DragoNNFruit und ChromBPNet (Pampari et al., doi:10.1101/2024.12.25.630221).</translation>
    </message>
    <message>
        <source>P is two-sided, and adjusted by Benjamini and Hochberg&apos;s method. It follows CAMERA (Wu and Smyth, Nucleic Acids Res. 40, e133, 2012).</source>
        <translation>P ist zweiseitig und nach Benjamini und Hochberg adjustiert. Das Verfahren folgt CAMERA (Wu und Smyth, Nucleic Acids Res. 40, e133, 2012).</translation>
    </message>
    <message>
        <source>%1 groups of %L2 to %L3 members each.</source>
        <translation>%1 Gruppen mit je %L2 bis %L3 Mitgliedern.</translation>
    </message>
    <message>
        <source>It follows NS-Forest (Aevermann et al., Genome Research, 2021, doi:10.1101/gr.275569.121).</source>
        <translation>Das Verfahren folgt NS-Forest (Aevermann et al., Genome Research, 2021, doi:10.1101/gr.275569.121).</translation>
    </message>
    <message>
        <source>Friedman-Rafsky tests are one-sided, and adjusted by Benjamini and Yekutieli&apos;s method. It follows FR-Match.</source>
        <translation>Die Friedman-Rafsky-Tests sind einseitig und nach Benjamini und Yekutieli adjustiert. Das Verfahren folgt FR-Match.</translation>
    </message>
    <message>
        <source>P is two-sided, and adjusted by Benjamini and Hochberg&apos;s method. It follows propeller (Phipson et al., Bioinformatics 38, 4720, 2022).</source>
        <translation>P ist zweiseitig und nach Benjamini und Hochberg adjustiert. Das Verfahren folgt propeller (Phipson et al., Bioinformatics 38, 4720, 2022).</translation>
    </message>
    <message>
        <source>It follows Starfysh (He, Jin, Nazaret et al., Nature Biotechnology, 2024, doi:10.1038/s41587-024-02173-8).</source>
        <translation>Das Verfahren folgt Starfysh (He, Jin, Nazaret et al., Nature Biotechnology, 2024, doi:10.1038/s41587-024-02173-8).</translation>
    </message>
    <message>
        <source>Composition of each niche</source>
        <translation>Zusammensetzung jeder Nische</translation>
    </message>
    <message>
        <source>%1 (%2, n = %3 %4).</source>
        <translation>%1 (%2, n = %3 %4).</translation>
    </message>
    <message>
        <source>%1 (%3; %2).</source>
        <translation>%1 (%3; %2).</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Startwert: %1</translation>
    </message>
    <message>
        <source>%1, in &quot;%2&quot;. %3 It was run as the command %5 of Tissuary %4 (%6).</source>
        <translation>%1, in „%2“. %3 Ausgeführt als Befehl %5 von Tissuary %4 (%6).</translation>
    </message>
    <message>
        <source>Largest shares</source>
        <translation>Größte Anteile</translation>
    </message>
    <message>
        <source>This is not a file of fragments. Give the fragments.tsv.gz of the pipeline.</source>
        <translation>Dies ist keine Datei mit Fragmenten. Geben Sie die fragments.tsv.gz der Pipeline an.</translation>
    </message>
    <message>
        <source>Variable genes, at most</source>
        <translation>Variable Gene, höchstens</translation>
    </message>
    <message>
        <source>Each group is tested alone. In the largest: %1</source>
        <translation>Jede Gruppe wird einzeln getestet. In der größten: %1</translation>
    </message>
    <message>
        <source>Commoner inside, at an adjusted P below 0.05: %1.</source>
        <translation>Innen häufiger, bei adjustiertem P unter 0,05: %1.</translation>
    </message>
    <message>
        <source>Commoner outside, at an adjusted P below 0.05: %1.</source>
        <translation>Außen häufiger, bei adjustiertem P unter 0,05: %1.</translation>
    </message>
    <message>
        <source>No type differs significantly between inside and outside.</source>
        <translation>Kein Typ unterscheidet sich signifikant zwischen innen und außen.</translation>
    </message>
    <message>
        <source>Lines are smoothed means, with bands of two standard errors.</source>
        <translation>Die Linien sind geglättete Mittel, mit Bändern von zwei Standardfehlern.</translation>
    </message>
    <message>
        <source>add a figure</source>
        <translation>Abbildung hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Make a figure of the results</source>
        <translation>Abbildung aus den &amp;Ergebnissen erstellen</translation>
    </message>
    <message>
        <source>Human: any epithelial organ</source>
        <translation>Mensch: beliebiges epitheliales Organ</translation>
    </message>
    <message>
        <source>Mouse: any epithelial organ</source>
        <translation>Maus: beliebiges epitheliales Organ</translation>
    </message>
    <message>
        <source>%1, up</source>
        <translation>%1, erhöht</translation>
    </message>
    <message>
        <source>%1, down</source>
        <translation>%1, verringert</translation>
    </message>
    <message>
        <source>Built-in ones, if any suit the tissue</source>
        <translation>Eingebaute, falls sie zum Gewebe passen</translation>
    </message>
    <message>
        <source>%1; patients: %L2</source>
        <translation>%1; Patienten: %L2</translation>
    </message>
    <message>
        <source>Trunk of %1 lineages</source>
        <translation>Stamm von %1 Linien</translation>
    </message>
    <message>
        <source>Some band has under %1 spots or cells of: %2. The mean there assumes that they change from the band before as the others do.</source>
        <translation>Ein Band hat unter %1 Spots oder Zellen bei: %2. Der Mittelwert nimmt dort an, dass sie sich gegenüber dem vorigen Band so ändern wie die anderen.</translation>
    </message>
    <message>
        <source>Where there is little RNA, much of it may have leaked in from denser tissue. So a hub with low RNA is named only for a state that is richer there than usual, not for its largest share.</source>
        <translation>Wo es wenig RNA gibt, kann ein großer Teil aus dichterem Gewebe eingesickert sein. Ein Hub mit wenig RNA heißt daher nur nach einem Zustand, der dort häufiger ist als sonst, nicht nach seinem größten Anteil.</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Its fourth column has over four million barcodes. If they name reads, remove that column.</source>
        <translation>Die vierte Spalte hat über vier Millionen Barcodes. Falls sie Reads benennen, entfernen Sie die Spalte.</translation>
    </message>
    <message>
        <source>It has no factor above zero for &quot;%1&quot;. Give a row for each group, with its name and its factor.</source>
        <translation>Für „%1“ gibt es keinen Faktor über null. Geben Sie je Gruppe eine Zeile mit Name und Faktor an.</translation>
    </message>
    <message>
        <source>These values are too large to be logarithms. Leave their scale unset.</source>
        <translation>Diese Werte sind für Logarithmen zu groß. Lassen Sie ihre Skala offen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no order of its own, so it was taken from the cells: %2. Number the labels to set another.</source>
        <translation>„%1“ hat keine eigene Reihenfolge; sie wurde aus den Zellen abgeleitet: %2. Nummerieren Sie die Labels, um eine andere festzulegen.</translation>
    </message>
    <message>
        <source>The gene &quot;%1&quot; is not in these data. Check its name, or choose another marker.</source>
        <translation>Das Gen „%1“ fehlt in diesen Daten. Prüfen Sie den Namen oder wählen Sie einen anderen Marker.</translation>
    </message>
    <message>
        <source>None of these cells expresses %1. Choose another marker.</source>
        <translation>Keine dieser Zellen exprimiert %1. Wählen Sie einen anderen Marker.</translation>
    </message>
    <message>
        <source>The prior names %1, but the data have %2. Give the types the same names in both.</source>
        <translation>Der Prior nennt %1, die Daten haben aber %2. Benennen Sie die Typen in beiden gleich.</translation>
    </message>
    <message>
        <source>no type</source>
        <translation>keinen Typ</translation>
    </message>
    <message>
        <source>The prior does not name these types, so they have no edges: %1.</source>
        <translation>Der Prior nennt diese Typen nicht; sie haben daher keine Kanten: %1.</translation>
    </message>
    <message>
        <source>These types of the prior are not in the data: %1.</source>
        <translation>Diese Typen des Priors fehlen in den Daten: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an edge. Write SOURCE&gt;TARGET=1 or =0, with two of these: %2.</source>
        <translation>„%1“ ist keine Kante. Schreiben Sie SOURCE&gt;TARGET=1 oder =0 mit zwei von diesen: %2.</translation>
    </message>
    <message>
        <source>Its coordinates are not nested as its type requires.</source>
        <translation>Seine Koordinaten sind nicht so verschachtelt, wie sein Typ es verlangt.</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>%1 and %2 rise and fall together. That is no proof of a cause.</source>
        <translation>%1 und %2 steigen und fallen gemeinsam. Das beweist keine Ursache.</translation>
    </message>
    <message>
        <source>As %1 rises, %2 falls. That is no proof of a cause.</source>
        <translation>Wenn %1 steigt, fällt %2. Das beweist keine Ursache.</translation>
    </message>
    <message>
        <source>These data cannot tell whether %1 and %2 go together.</source>
        <translation>Diese Daten lassen offen, ob %1 und %2 zusammenhängen.</translation>
    </message>
    <message>
        <source>Faint: not supported, which is no evidence of absence</source>
        <translation>Blass: nicht gestützt, was kein Fehlen belegt</translation>
    </message>
    <message>
        <source>Only supported edges are drawn</source>
        <translation>Nur gestützte Kanten sind gezeichnet</translation>
    </message>
</context>
<context>
    <name>tissuary::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>Aus&amp;wahl</translation>
    </message>
    <message>
        <source>&amp;Regions</source>
        <translation>&amp;Regionen</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>Ana&amp;lyse</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Fi&amp;gure</source>
        <translation>Abbildun&amp;g</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>needs data</source>
        <translation>braucht Daten</translation>
    </message>
    <message>
        <source>needs genes</source>
        <translation>braucht Gene</translation>
    </message>
    <message>
        <source>needs a tissue</source>
        <translation>braucht ein Gewebe</translation>
    </message>
    <message>
        <source>needs a chosen region</source>
        <translation>braucht eine gewählte Region</translation>
    </message>
    <message>
        <source>needs a result</source>
        <translation>braucht ein Ergebnis</translation>
    </message>
</context>
<context>
    <name>tissuary::AlignmentView</name>
    <message>
        <source>From before to after alignment</source>
        <translation>Von vor bis nach dem Alignment</translation>
    </message>
    <message>
        <source>Before alignment</source>
        <translation>Vor dem Alignment</translation>
    </message>
    <message>
        <source>After alignment</source>
        <translation>Nach dem Alignment</translation>
    </message>
    <message>
        <source>%L1% aligned</source>
        <translation>%L1% aligniert</translation>
    </message>
    <message>
        <source>labelled samples are ringed</source>
        <translation>gelabelte Proben sind umkreist</translation>
    </message>
    <message>
        <source>models are ringed</source>
        <translation>Modelle sind umkreist</translation>
    </message>
    <message>
        <source>the reference is grey</source>
        <translation>die Referenz ist grau</translation>
    </message>
    <message>
        <source>Run “Align models with tumours” to see them before and after.</source>
        <translation>Führen Sie „Modelle mit Tumoren alignieren“ aus, um sie vorher und nachher zu sehen.</translation>
    </message>
    <message>
        <source>labelled samples</source>
        <translation>gelabelte Proben</translation>
    </message>
    <message>
        <source>models</source>
        <translation>Modelle</translation>
    </message>
</context>
<context>
    <name>tissuary::AnalysisDialog</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>From files…</source>
        <translation>Aus Dateien…</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Ein Eintrag je Zeile</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>There are no groups yet. Select some spots or cells, draw a region, or add a table of labels.</source>
        <translation>Es gibt noch keine Gruppen. Wählen Sie Spots oder Zellen aus, zeichnen Sie eine Region oder fügen Sie eine Labeltabelle hinzu.</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Anwenden auf</translation>
    </message>
    <message>
        <source>A region or a selection can be left out, or be the only input.</source>
        <translation>Eine Region oder Auswahl kann ausgelassen werden oder die einzige Eingabe sein.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed gives the same result. Try another to see how stable it is.</source>
        <translation>Derselbe Seed liefert dasselbe Ergebnis. Ein anderer zeigt, wie stabil es ist.</translation>
    </message>
</context>
<context>
    <name>tissuary::ArchetypeView</name>
    <message>
        <source>State and its archetypes</source>
        <translation>Zustand und seine Archetypen</translation>
    </message>
    <message>
        <source>Top genes</source>
        <translation>Top-Gene</translation>
    </message>
    <message>
        <source>Archetypes</source>
        <translation>Archetypen</translation>
    </message>
    <message>
        <source>right-click to split a state or add one</source>
        <translation>Rechtsklick: Zustand teilen oder ergänzen</translation>
    </message>
    <message>
        <source>Deconvolve the spots to see the purest kinds of spot in this tissue.</source>
        <translation>Dekonvolvieren Sie die Spots, um die reinsten Spot-Arten dieses Gewebes zu sehen.</translation>
    </message>
    <message>
        <source>Matching no state</source>
        <translation>Ohne passenden Zustand</translation>
    </message>
</context>
<context>
    <name>tissuary::AttributionView</name>
    <message>
        <source>Cells and bases</source>
        <translation>Zellen und Basen</translation>
    </message>
    <message>
        <source>Global pseudotime</source>
        <translation>Globale Pseudozeit</translation>
    </message>
    <message>
        <source>Local clock</source>
        <translation>Lokale Uhr</translation>
    </message>
    <message>
        <source>The fragments were pooled, so there are no cells to compare.</source>
        <translation>Die Fragmente wurden gepoolt; es gibt keine Zellen zum Vergleichen.</translation>
    </message>
    <message>
        <source>closes</source>
        <translation>schließt</translation>
    </message>
    <message>
        <source>opens</source>
        <translation>öffnet</translation>
    </message>
</context>
<context>
    <name>tissuary::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>tissuary::BarsView</name>
    <message>
        <source>genes with adjusted P &lt; 0.05</source>
        <translation>Gene mit adjustiertem P &lt; 0,05</translation>
    </message>
    <message>
        <source>z-score</source>
        <translation>z-Score</translation>
    </message>
    <message>
        <source>%1 (%2 tested)</source>
        <translation>%1 (%2 getestet)</translation>
    </message>
</context>
<context>
    <name>tissuary::CanvasView</name>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>tissuary::ChannelDialog</name>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Each channel goes from black at the first value to its colour at the second. Two equal values are chosen from the scan.</source>
        <translation>Jeder Kanal reicht von Schwarz beim ersten Wert bis zu seiner Farbe beim zweiten. Zwei gleiche Werte werden aus dem Scan bestimmt.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>Change colour…</source>
        <translation>Farbe ändern…</translation>
    </message>
</context>
<context>
    <name>tissuary::ChartView</name>
    <message>
        <source>Scroll the chart</source>
        <translation>Diagramm scrollen</translation>
    </message>
    <message>
        <source>Order of %1</source>
        <translation>Reihenfolge: %1</translation>
    </message>
    <message>
        <source>Click to see it alone, and again to see all.</source>
        <translation>Klicken Sie, um nur dies zu sehen, und erneut, um alle zu sehen.</translation>
    </message>
</context>
<context>
    <name>tissuary::ColourPanel</name>
    <message>
        <source>Colour map, limits, order and size of points</source>
        <translation>Farbskala, Grenzen, Reihenfolge und Größe der Punkte</translation>
    </message>
    <message>
        <source>COLOUR BY</source>
        <translation>FÄRBEN NACH</translation>
    </message>
    <message>
        <source>List the labels and measures</source>
        <translation>Labels und Messgrößen auflisten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not measured here, which is not the same as zero.</source>
        <translation>„%1“ wurde hier nicht gemessen, was nicht dasselbe ist wie null.</translation>
    </message>
    <message>
        <source>Change colour…</source>
        <translation>Farbe ändern…</translation>
    </message>
    <message>
        <source>The model shares each spot&apos;s counts of the gene among the cell states. The parts add up to the counts.</source>
        <translation>Das Modell verteilt die Counts des Gens in jedem Spot auf die Zellzustände. Die Teile ergeben in Summe die Counts.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Counts</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>Hubs</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Pies</source>
        <translation>Torten</translation>
    </message>
    <message>
        <source>From all cell states</source>
        <translation>Aus allen Zellzuständen</translation>
    </message>
    <message>
        <source>From %1 (estimated)</source>
        <translation>Aus %1 (geschätzt)</translation>
    </message>
    <message>
        <source>Double-click to rename.</source>
        <translation>Doppelklick zum Umbenennen.</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Number and scale of hubs…</source>
        <translation>Anzahl und Maßstab der Hubs…</translation>
    </message>
    <message>
        <source>Make it a state…</source>
        <translation>Zum Zustand machen…</translation>
    </message>
    <message>
        <source>Now %1 hubs, at a scale of %2 neighbours.</source>
        <translation>Derzeit %1 Hubs, bei einem Maßstab von %2 Nachbarn.</translation>
    </message>
    <message>
        <source>Click to isolate, Shift+click to add, drag to reorder, right-click for more.</source>
        <translation>Klicken isoliert, Umschalt+Klick fügt hinzu, Ziehen ordnet um, Rechtsklick bietet mehr.</translation>
    </message>
    <message>
        <source>Assign the selection to it</source>
        <translation>Auswahl hierher zuweisen</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>Eingliedern in</translation>
    </message>
</context>
<context>
    <name>tissuary::ColourSearch</name>
    <message>
        <source>Gene, state or label…</source>
        <translation>Gen, Zustand, Label…</translation>
    </message>
    <message>
        <source>Find a gene, state or label</source>
        <translation>Gen, Zustand oder Label suchen</translation>
    </message>
    <message>
        <source>Genes of mouse and other species are found by their symbols alone.</source>
        <translation>Gene der Maus und anderer Arten werden nur über ihr Symbol gefunden.</translation>
    </message>
    <message>
        <source>For two or three at once, separate them by commas.</source>
        <translation>Trennen Sie zwei oder drei durch Kommas, um sie zugleich zu sehen.</translation>
    </message>
</context>
<context>
    <name>tissuary::CommandList</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Type a command…</source>
        <translation>Befehl eingeben…</translation>
    </message>
    <message>
        <source>%1 › %2</source>
        <translation>%1 › %2</translation>
    </message>
</context>
<context>
    <name>tissuary::Composer</name>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>Findings of the check</source>
        <translation>Befunde der Prüfung</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Print size</source>
        <translation>Druckgröße</translation>
    </message>
    <message>
        <source>Twice that</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Size of the preview</source>
        <translation>Größe der Vorschau</translation>
    </message>
    <message>
        <source>Usual vision</source>
        <translation>Normales Sehen</translation>
    </message>
    <message>
        <source>Deuteranopia</source>
        <translation>Deuteranopie</translation>
    </message>
    <message>
        <source>Protanopia</source>
        <translation>Protanopie</translation>
    </message>
    <message>
        <source>Tritanopia</source>
        <translation>Tritanopie</translation>
    </message>
    <message>
        <source>Colour vision of the preview</source>
        <translation>Farbsehen der Vorschau</translation>
    </message>
    <message>
        <source>Add or delete a figure</source>
        <translation>Abbildung hinzufügen oder löschen</translation>
    </message>
    <message>
        <source>New figure</source>
        <translation>Neue Abbildung</translation>
    </message>
    <message>
        <source>add a figure</source>
        <translation>Abbildung hinzufügen</translation>
    </message>
    <message>
        <source>Delete this figure</source>
        <translation>Diese Abbildung löschen</translation>
    </message>
    <message>
        <source>delete a figure</source>
        <translation>Abbildung löschen</translation>
    </message>
    <message>
        <source>Source data…</source>
        <translation>Quelldaten…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>rename a figure</source>
        <translation>Abbildung umbenennen</translation>
    </message>
    <message>
        <source>This figure has no panels yet. In the main window, choose Send to the figure from the menu of any view.</source>
        <translation>Diese Abbildung hat noch keine Panels. Wählen Sie im Hauptfenster im Menü einer Ansicht „An Abbildung senden“.</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>%1 zeichnen</translation>
    </message>
    <message>
        <source>%L1 × %L2 mm.</source>
        <translation>%L1 × %L2 mm.</translation>
    </message>
    <message>
        <source>%1 The check found nothing to mend.</source>
        <translation>%1 Die Prüfung fand keine Mängel.</translation>
    </message>
    <message>
        <source>%1 The check found:</source>
        <translation>%1 Die Prüfung fand:</translation>
    </message>
</context>
<context>
    <name>tissuary::CompositionView</name>
    <message>
        <source>By</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Cell states</source>
        <translation>Zellzustände</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Composition</source>
        <translation>Zusammensetzung</translation>
    </message>
    <message>
        <source>share of spots</source>
        <translation>Anteil der Spots</translation>
    </message>
    <message>
        <source>estimated share of RNA</source>
        <translation>geschätzter RNA-Anteil</translation>
    </message>
    <message>
        <source>All spots</source>
        <translation>Alle Spots</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Hub %1</source>
        <translation>Hub %1</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innerhalb</translation>
    </message>
    <message>
        <source>share of cells</source>
        <translation>Zellanteil</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>With cell types or cell states, this shows what each group is made of.</source>
        <translation>Mit Zelltypen oder Zellzuständen zeigt dies, woraus jede Gruppe besteht.</translation>
    </message>
</context>
<context>
    <name>tissuary::ControlBar</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>tissuary::CourseView</name>
    <message>
        <source>chosen or largest</source>
        <translation>gewählte oder größte</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>with 95% bands</source>
        <translation>mit 95%-Bändern</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>share of cells</source>
        <translation>Zellanteil</translation>
    </message>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (rechts)</translation>
    </message>
</context>
<context>
    <name>tissuary::CubeView</name>
    <message>
        <source>Slice</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Tensor in 3D</source>
        <translation>Tensor in 3D</translation>
    </message>
    <message>
        <source>a subject</source>
        <translation>ein Individuum</translation>
    </message>
    <message>
        <source>a group</source>
        <translation>eine Gruppe</translation>
    </message>
    <message>
        <source>a gene</source>
        <translation>ein Gen</translation>
    </message>
    <message>
        <source>subjects</source>
        <translation>Individuen</translation>
    </message>
    <message>
        <source>of each gene&apos;s 95th percentile</source>
        <translation>des 95. Perzentils jedes Gens</translation>
    </message>
</context>
<context>
    <name>tissuary::CurveView</name>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>fitting…</source>
        <translation>Fit läuft…</translation>
    </message>
    <message>
        <source>The loss appears here as a model is fitted.</source>
        <translation>Hier erscheint der Verlust, während ein Modell angepasst wird.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
</context>
<context>
    <name>tissuary::DataSection</name>
    <message>
        <source>DATA AND RESULTS</source>
        <translation>DATEN UND ERGEBNISSE</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Hinweise (%1)</translation>
    </message>
    <message>
        <source>Change the settings…</source>
        <translation>Einstellungen ändern…</translation>
    </message>
    <message>
        <source>Open with other options…</source>
        <translation>Mit anderen Optionen öffnen…</translation>
    </message>
    <message>
        <source>Settings and data</source>
        <translation>Einstellungen und Daten</translation>
    </message>
    <message>
        <source>Correct this…</source>
        <translation>Korrigieren…</translation>
    </message>
    <message>
        <source>Attach the full scan…</source>
        <translation>Vollen Scan anhängen…</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>ALS NÄCHSTES</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Export a report…</source>
        <translation>Bericht exportieren…</translation>
    </message>
    <message>
        <source>Make a figure…</source>
        <translation>Abbildung erstellen…</translation>
    </message>
</context>
<context>
    <name>tissuary::DescriptionDialog</name>
    <message>
        <source>What the data are</source>
        <translation>Was die Daten sind</translation>
    </message>
    <message>
        <source>Views and later analyses go by this. Results that you have stay as they are.</source>
        <translation>Ansichten und spätere Analysen richten sich danach. Vorhandene Ergebnisse bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Counts may have fractions, as those of Salmon, kallisto and SoupX do.</source>
        <translation>Counts dürfen Nachkommastellen haben, wie die von Salmon, kallisto und SoupX.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>correct what the data are</source>
        <translation>Angaben zu den Daten korrigieren</translation>
    </message>
</context>
<context>
    <name>tissuary::Document</name>
    <message>
        <source>Score %1</source>
        <translation>%1 bewerten</translation>
    </message>
    <message>
        <source>Measure quality</source>
        <translation>Qualität messen</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>recolour %1</source>
        <translation>%1 umfärben</translation>
    </message>
    <message>
        <source>clear selection</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>select</source>
        <translation>auswählen</translation>
    </message>
    <message>
        <source>Read the transcripts</source>
        <translation>Transkripte lesen</translation>
    </message>
</context>
<context>
    <name>tissuary::DotPlotView</name>
    <message>
        <source>mean: 0</source>
        <translation>Mittel: 0</translation>
    </message>
    <message>
        <source>gene&apos;s highest</source>
        <translation>Maximum des Gens</translation>
    </message>
    <message>
        <source>%1 expressing</source>
        <translation>%1 exprimierend</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 of %2 express it; mean %3</source>
        <translation>%1 von %2 exprimieren es; Mittel %3</translation>
    </message>
    <message>
        <source>Dot plot</source>
        <translation>Dotplot</translation>
    </message>
    <message>
        <source>n.m.</source>
        <comment>not measured</comment>
        <translation>n. g.</translation>
    </message>
</context>
<context>
    <name>tissuary::EdgeMapView</name>
    <message>
        <source>Threshold of the prior</source>
        <translation>Schwelle des Priors</translation>
    </message>
    <message>
        <source>The score that allows an edge</source>
        <translation>Der Score, der eine Kante zulässt</translation>
    </message>
    <message>
        <source>change the threshold</source>
        <translation>Schwelle ändern</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Before | after 0</source>
        <translation>Vor | nach 0</translation>
    </message>
    <message>
        <source>Before | after now</source>
        <translation>Vor | nach jetzt</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>Prior</translation>
    </message>
    <message>
        <source>click to allow or rule out</source>
        <translation>Klick: zulassen oder ausschließen</translation>
    </message>
    <message>
        <source>from column to row</source>
        <translation>von Spalte zu Zeile</translation>
    </message>
    <message>
        <source>Score ≥ %L1</source>
        <translation>Score ≥ %L1</translation>
    </message>
    <message>
        <source>• the column may act on the row</source>
        <translation>• die Spalte darf auf die Zeile wirken</translation>
    </message>
    <message>
        <source>edit the prior</source>
        <translation>Prior bearbeiten</translation>
    </message>
    <message>
        <source>%1 → %2: %3</source>
        <translation>%1 → %2: %3</translation>
    </message>
    <message>
        <source>• supported; the others are pale</source>
        <translation>• gestützt; die übrigen sind blass</translation>
    </message>
</context>
<context>
    <name>tissuary::EmbeddingView</name>
    <message>
        <source>drag to turn</source>
        <translation>zum Drehen ziehen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>settling…</source>
        <translation>ordnet sich…</translation>
    </message>
    <message>
        <source>Deconvolve the spots to see a map of their cell states here.</source>
        <translation>Dekonvolvieren Sie die Spots, um hier eine Karte ihrer Zellzustände zu sehen.</translation>
    </message>
    <message>
        <source>as coloured</source>
        <translation>wie gefärbt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Anchor of %1</source>
        <translation>Anker von %1</translation>
    </message>
    <message>
        <source>anchors</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>archetypes</source>
        <translation>Archetypen</translation>
    </message>
    <message>
        <source>Run “Cluster cells” to see a map of them here.</source>
        <translation>Führen Sie „Zellen clustern“ aus, um hier eine Karte der Zellen zu sehen.</translation>
    </message>
    <message>
        <source>Axis 1</source>
        <translation>Achse 1</translation>
    </message>
    <message>
        <source>Axis 2</source>
        <translation>Achse 2</translation>
    </message>
</context>
<context>
    <name>tissuary::ExportViewDialog</name>
    <message>
        <source>Export view</source>
        <translation>Ansicht exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>A table of its numbers</source>
        <translation>Tabelle ihrer Zahlen</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Zu</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>It is drawn afresh on white. Its title, its legend and crowded names add to this height.</source>
        <translation>Sie wird neu auf Weiß gezeichnet. Titel, Legende und gedrängte Namen kommen zu dieser Höhe hinzu.</translation>
    </message>
</context>
<context>
    <name>tissuary::FigureForm</name>
    <message>
        <source>change the figure</source>
        <translation>Abbildung ändern</translation>
    </message>
    <message>
        <source>My own size</source>
        <translation>Eigene Größe</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>%1, %L2 mm</source>
        <translation>%1, %L2 mm</translation>
    </message>
    <message>
        <source>change the journal</source>
        <translation>Journal ändern</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Panel height</source>
        <translation>Panelhöhe</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>Neighbours share a legend</source>
        <translation>Nachbarn teilen eine Legende</translation>
    </message>
    <message>
        <source>The view&apos;s</source>
        <translation>Wie die Ansicht</translation>
    </message>
    <message>
        <source>A gene or a label</source>
        <translation>Gen oder Label</translation>
    </message>
    <message>
        <source>Pixels above 10,000</source>
        <translation>Pixel über 10.000</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vektoren</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Columns taken</source>
        <translation>Belegte Spalten</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Box a close-up on its parent</source>
        <translation>Ausschnitt in Übersicht rahmen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Then drag on the panel for an arrow, or double-click for the text alone.</source>
        <translation>Ziehen Sie dann im Panel einen Pfeil oder doppelklicken Sie für den Text allein.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Clear notes</source>
        <translation>Notizen löschen</translation>
    </message>
    <message>
        <source>clear the notes</source>
        <translation>Notizen löschen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>remove a panel</source>
        <translation>Panel entfernen</translation>
    </message>
    <message>
        <source>Panel %1</source>
        <translation>Panel %1</translation>
    </message>
    <message>
        <source>change a title</source>
        <translation>Titel ändern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no gene, state or label of this panel&apos;s data.</source>
        <translation>„%1“ ist weder Gen noch Zustand noch Label der Daten dieses Panels.</translation>
    </message>
    <message>
        <source>change the colours of a panel</source>
        <translation>Panelfarben ändern</translation>
    </message>
    <message>
        <source>move a panel</source>
        <translation>Panel verschieben</translation>
    </message>
    <message>
        <source>add a note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Or drag its edges. To move it, drag it onto another panel.</source>
        <translation>Oder ziehen Sie an seinen Rändern. Zum Verschieben ziehen Sie es auf ein anderes Panel.</translation>
    </message>
    <message>
        <source>resize a panel</source>
        <translation>Panelgröße ändern</translation>
    </message>
    <message>
        <source>As its text needs</source>
        <translation>Je nach Text</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
</context>
<context>
    <name>tissuary::FormDialog</name>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>tissuary::GeneListChart</name>
    <message>
        <source>None of this list&apos;s genes was measured here.</source>
        <translation>Kein Gen dieser Liste wurde hier gemessen.</translation>
    </message>
    <message>
        <source>Press + beside Gene lists, on the left, and paste some genes.</source>
        <translation>Drücken Sie links neben Genlisten auf + und fügen Sie Gene ein.</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>%1 · the first %2 genes</source>
        <translation>%1 · die ersten %2 Gene</translation>
    </message>
</context>
<context>
    <name>tissuary::GeneListSection</name>
    <message>
        <source>GENE LISTS</source>
        <translation>GENLISTEN</translation>
    </message>
    <message>
        <source>Paste a list of genes</source>
        <translation>Genliste einfügen</translation>
    </message>
    <message>
        <source>Change the genes…</source>
        <translation>Gene ändern…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Score of them all</source>
        <translation>Gesamtscore</translation>
    </message>
    <message>
        <source>Their mean expression, less that of other genes of like abundance.</source>
        <translation>Ihre mittlere Expression abzüglich der anderer, ähnlich häufiger Gene.</translation>
    </message>
    <message>
        <source>Paste some for a dot plot, a heat map and a score.</source>
        <translation>Fügen Sie Gene für Dotplot, Heatmap und Score ein.</translation>
    </message>
</context>
<context>
    <name>tissuary::GenomeView</name>
    <message>
        <source>Copy number</source>
        <translation>Kopienzahl</translation>
    </message>
    <message>
        <source>inferred from expression</source>
        <translation>aus der Expression geschätzt</translation>
    </message>
    <message>
        <source>loss %L1</source>
        <translation>Verlust %L1</translation>
    </message>
    <message>
        <source>%L1 gain, log₂ ratio</source>
        <translation>%L1 Zugewinn, log₂-Verhältnis</translation>
    </message>
    <message>
        <source>From the heat map</source>
        <translation>Aus der Heatmap</translation>
    </message>
    <message>
        <source>%1, chromosome %2</source>
        <translation>%1, Chromosom %2</translation>
    </message>
    <message>
        <source>Run “Find malignant cells and clones” to see copy number along the genome.</source>
        <translation>Führen Sie „Maligne Zellen und Klone finden“ aus, um die Kopienzahl entlang des Genoms zu sehen.</translation>
    </message>
</context>
<context>
    <name>tissuary::GridView</name>
    <message>
        <source>greatest: clusters, subjects, genes</source>
        <translation>Maximum: Cluster, Individuen, Gene</translation>
    </message>
    <message>
        <source>%L1  %2</source>
        <translation>%L1  %2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>• %1</source>
        <translation>• %1</translation>
    </message>
    <message>
        <source>larger: lower P; ringed: adjusted P &lt; 0.05; blank: not tested</source>
        <translation>größer: kleineres P; umrandet: adjustiertes P &lt; 0,05; leer: nicht getestet</translation>
    </message>
</context>
<context>
    <name>tissuary::HeatMapView</name>
    <message>
        <source>z-score ≤ %L1</source>
        <translation>z-Score ≤ %L1</translation>
    </message>
    <message>
        <source>≥ %L1</source>
        <translation>≥ %L1</translation>
    </message>
    <message>
        <source>From the heat map</source>
        <translation>Aus der Heatmap</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
</context>
<context>
    <name>tissuary::HistogramView</name>
    <message>
        <source>Open data to see a histogram.</source>
        <translation>Öffnen Sie Daten, um ein Histogramm zu sehen.</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>These data have no counts of genes named MT-, so the mitochondrial share is not known.</source>
        <translation>Diese Daten haben keine Counts von Genen namens MT-; der mitochondriale Anteil ist daher unbekannt.</translation>
    </message>
    <message>
        <source>There are no values to show yet.</source>
        <translation>Es gibt noch keine Werte.</translation>
    </message>
    <message>
        <source>pull the limits inward</source>
        <translation>Grenzen nach innen ziehen</translation>
    </message>
    <message>
        <source>%1 of %2 kept</source>
        <translation>%1 von %2 behalten</translation>
    </message>
    <message>
        <source>zeros not drawn: %1</source>
        <translation>nicht gezeigte Nullen: %1</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>≤ %1</source>
        <translation>≤ %1</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
</context>
<context>
    <name>tissuary::Inspector</name>
    <message>
        <source>Brightness, contrast and stains (Shift+C)</source>
        <translation>Helligkeit, Kontrast und Färbungen (Shift+C)</translation>
    </message>
    <message>
        <source>LAYERS</source>
        <translation>EBENEN</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>Spots</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Territories</source>
        <translation>Territorien</translation>
    </message>
    <message>
        <source>Draw hubs and labels as outlined areas.</source>
        <translation>Hubs und Labels als umrandete Flächen zeichnen.</translation>
    </message>
    <message>
        <source>True size</source>
        <translation>Wahre Größe</translation>
    </message>
    <message>
        <source>Keep coloured spots at their true size when zoomed out, where they otherwise grow until they touch.</source>
        <translation>Gefärbte Spots beim Herauszoomen in wahrer Größe halten; sonst wachsen sie, bis sie sich berühren.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>SELECTION</source>
        <translation>AUSWAHL</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Click a group, or press S to lasso.</source>
        <translation>Gruppe anklicken oder S für das Lasso drücken.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>tissuary::IntervalView</name>
    <message>
        <source>Estimates</source>
        <translation>Schätzwerte</translation>
    </message>
    <message>
        <source>mean, with its 95% range</source>
        <translation>Mittel mit 95%-Bereich</translation>
    </message>
    <message>
        <source>Run “Measure diversity” to compare how varied groups of cells are.</source>
        <translation>Führen Sie „Diversität messen“ aus, um zu vergleichen, wie vielfältig Zellgruppen sind.</translation>
    </message>
    <message>
        <source>the groups</source>
        <translation>Gruppen</translation>
    </message>
</context>
<context>
    <name>tissuary::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop and keep</source>
        <translation>Stoppen, behalten</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Wird angehalten</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%L1 s left</source>
        <translation>noch %L1 s</translation>
    </message>
    <message>
        <source>%L1 min left</source>
        <translation>noch %L1 min</translation>
    </message>
    <message>
        <source>Cancel &quot;%1&quot;</source>
        <translation>„%1“ abbrechen</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
</context>
<context>
    <name>tissuary::Jobs</name>
    <message>
        <source>There is not enough memory. Close other data sets or programs and try again.</source>
        <translation>Der Arbeitsspeicher reicht nicht. Schließen Sie andere Datensätze oder Programme und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>An unexpected error occurred: %1</source>
        <translation>Ein unerwarteter Fehler ist aufgetreten: %1</translation>
    </message>
</context>
<context>
    <name>tissuary::LabelDialog</name>
    <message>
        <source>Label the cells</source>
        <translation>Zellen beschriften</translation>
    </message>
    <message>
        <source>A label is a column of your own, which every view, analysis and export can use.</source>
        <translation>Ein Label ist eine eigene Spalte, die jede Ansicht, Analyse und jeder Export nutzen kann.</translation>
    </message>
    <message>
        <source>Label</source>
        <comment>verb</comment>
        <translation>Label</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>My labels</source>
        <translation>Meine Labels</translation>
    </message>
    <message>
        <source>New label</source>
        <translation>Neues Label</translation>
    </message>
    <message>
        <source>The groups of %1</source>
        <translation>Die Gruppen von %1</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Colour by a gene first, to label by its threshold.</source>
        <translation>Färben Sie zuerst nach einem Gen, um nach seiner Schwelle zu beschriften.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>In the units of the colour bar.</source>
        <translation>In den Einheiten des Farbbalkens.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type a new one, or choose a group to add them to.</source>
        <translation>Geben Sie einen neuen ein oder wählen Sie eine Gruppe, zu der sie hinzukommen.</translation>
    </message>
    <message>
        <source>Into the label</source>
        <translation>In das Label</translation>
    </message>
    <message>
        <source>Type a new one, or choose one to change. Its other cells keep their names, so a sub-clustering can be written into its parent.</source>
        <translation>Geben Sie ein neues ein oder wählen Sie eines zum Ändern. Seine übrigen Zellen behalten ihre Namen, so lässt sich ein Sub-Clustering in das übergeordnete schreiben.</translation>
    </message>
    <message>
        <source>%1 high</source>
        <translation>%1 hoch</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>make %1</source>
        <translation>%1 erstellen</translation>
    </message>
    <message>
        <source>change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Those with %1 above a threshold (%L2)</source>
        <translation>Die mit %1 über einer Schwelle (%L2)</translation>
    </message>
</context>
<context>
    <name>tissuary::LocusChart</name>
    <message>
        <source>DeepLIFT</source>
        <translation>DeepLIFT</translation>
    </message>
    <message>
        <source>Mutagenesis</source>
        <translation>Mutagenese</translation>
    </message>
    <message>
        <source>Around the sites</source>
        <translation>Um die Stellen</translation>
    </message>
    <message>
        <source>Whole window</source>
        <translation>Ganzes Fenster</translation>
    </message>
    <message>
        <source>Open ATAC fragments and run “Learn what opens chromatin” to see a locus.</source>
        <translation>Öffnen Sie ATAC-Fragmente, und führen Sie „Chromatinöffnung lernen“ aus, um einen Locus zu sehen.</translation>
    </message>
</context>
<context>
    <name>tissuary::LocusView</name>
    <message>
        <source>Locus</source>
        <translation>Locus</translation>
    </message>
    <message>
        <source>all fragments</source>
        <translation>alle Fragmente</translation>
    </message>
    <message>
        <source>the average cell; point at one</source>
        <translation>Durchschnittszelle; zeigen Sie auf eine</translation>
    </message>
    <message>
        <source>mean of %1 selected</source>
        <translation>Mittel von %1 ausgewählten</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Without Tn5 bias</source>
        <translation>Ohne Tn5-Bias</translation>
    </message>
    <message>
        <source>0–%L1</source>
        <translation>0–%L1</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>Attribution</translation>
    </message>
    <message>
        <source>Mutagenesis</source>
        <translation>Mutagenese</translation>
    </message>
    <message>
        <source>up to %L1</source>
        <translation>bis %L1</translation>
    </message>
    <message>
        <source>← %1</source>
        <translation>← %1</translation>
    </message>
    <message>
        <source>%1 →</source>
        <translation>%1 →</translation>
    </message>
    <message>
        <source>%1 at %L2: %L3</source>
        <translation>%1 bei %L2: %L3</translation>
    </message>
</context>
<context>
    <name>tissuary::MainWindow</name>
    <message>
        <source>Unsaved work has been recovered. It is listed under File &gt; Recent projects.</source>
        <translation>Ungespeicherte Arbeit wurde wiederhergestellt. Sie steht unter Datei &gt; Letzte Projekte.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Tissuary</source>
        <translation>Tissuary</translation>
    </message>
    <message>
        <source>%1 – Tissuary</source>
        <translation>%1 – Tissuary</translation>
    </message>
    <message>
        <source>Tissuary stopped before this was saved.</source>
        <translation>Tissuary wurde beendet, bevor dies gespeichert war.</translation>
    </message>
</context>
<context>
    <name>tissuary::Manual</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>tissuary::MarkerEdits</name>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>edit markers</source>
        <translation>Marker bearbeiten</translation>
    </message>
    <message>
        <source>The states and hubs have been fitted again with the edited markers.</source>
        <translation>Zustände und Hubs wurden mit den bearbeiteten Markern neu angepasst.</translation>
    </message>
    <message>
        <source>%1, with edited markers</source>
        <translation>%1, mit bearbeiteten Markern</translation>
    </message>
    <message>
        <source>These were worked out before the markers were edited, and have not changed: %1.</source>
        <translation>Diese wurden vor dem Bearbeiten der Marker berechnet und sind unverändert: %1.</translation>
    </message>
</context>
<context>
    <name>tissuary::MarkerField</name>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Its markers. Edit them and press Enter to fit all states and hubs again.</source>
        <translation>Seine Marker. Bearbeiten Sie sie und drücken Sie die Eingabetaste, um alle Zustände und Hubs neu anzupassen.</translation>
    </message>
</context>
<context>
    <name>tissuary::MultiplesView</name>
    <message>
        <source>Each type over time</source>
        <translation>Jeder Typ über die Zeit</translation>
    </message>
    <message>
        <source>with 95% bands</source>
        <translation>mit 95%-Bändern</translation>
    </message>
</context>
<context>
    <name>tissuary::NetworkView</name>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>The Analyse menu finds the cell states that lie together, or signal to each other.</source>
        <translation>Das Menü Analyse findet Zellzustände, die beieinanderliegen oder Signale austauschen.</translation>
    </message>
    <message>
        <source>In</source>
        <translation>In</translation>
    </message>
    <message>
        <source>together</source>
        <translation>zusammen</translation>
    </message>
    <message>
        <source>dashed: not significant (adjusted P ≥ %L1)</source>
        <translation>gestrichelt: nicht signifikant (adjust. P ≥ %L1)</translation>
    </message>
    <message>
        <source>No edge is significant here</source>
        <translation>Hier ist keine Kante signifikant</translation>
    </message>
    <message>
        <source>%1 → %2: %3</source>
        <translation>%1 → %2: %3</translation>
    </message>
    <message>
        <source>%1 and %2: %3</source>
        <translation>%1 und %2: %3</translation>
    </message>
</context>
<context>
    <name>tissuary::OpenDialog</name>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Choose what to read from it.</source>
        <translation>Wählen Sie, was daraus gelesen wird.</translation>
    </message>
    <message>
        <source>These are its first rows. Check that it has been understood.</source>
        <translation>Dies sind die ersten Zeilen. Prüfen Sie, ob sie richtig erkannt wurden.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>If they are in a table of their own: ids, then columns such as x and y.</source>
        <translation>Falls sie in einer eigenen Tabelle stehen: IDs, dann Spalten wie x und y.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>The H&amp;E that those positions refer to.</source>
        <translation>Das HE-Bild, auf das sich diese Positionen beziehen.</translation>
    </message>
    <message>
        <source>Image scale</source>
        <translation>Bildmaßstab</translation>
    </message>
    <message>
        <source>Image pixels per unit of the positions, if the image is a smaller copy.</source>
        <translation>Bildpixel je Positionseinheit, falls das Bild eine verkleinerte Kopie ist.</translation>
    </message>
    <message>
        <source>Microns per pixel</source>
        <translation>Mikrometer je Pixel</translation>
    </message>
    <message>
        <source>The length of one unit of the positions, for the scale bar.</source>
        <translation>Die Länge einer Positionseinheit, für den Maßstabsbalken.</translation>
    </message>
    <message>
        <source>Expression values</source>
        <translation>Expressionswerte</translation>
    </message>
    <message>
        <source>Labels for the open data set</source>
        <translation>Labels für den offenen Datensatz</translation>
    </message>
    <message>
        <source>A time course of cell types</source>
        <translation>Einen Zeitverlauf von Zelltypen</translation>
    </message>
    <message>
        <source>A sheet of samples to open together</source>
        <translation>Eine Liste gemeinsam zu öffnender Proben</translation>
    </message>
    <message>
        <source>Old symbols and aliases of genes (HGNC)</source>
        <translation>Alte Gensymbole und Aliasse (HGNC)</translation>
    </message>
    <message>
        <source>Markers or other lists of genes</source>
        <translation>Marker oder andere Genlisten</translation>
    </message>
    <message>
        <source>The table holds</source>
        <translation>Tabelle enthält</translation>
    </message>
    <message>
        <source>Rows, with a column for each cell or spot</source>
        <translation>Zeilen, mit einer Spalte je Zelle oder Spot</translation>
    </message>
    <message>
        <source>Columns, with a row for each cell or spot</source>
        <translation>Spalten, mit einer Zeile je Zelle oder Spot</translation>
    </message>
    <message>
        <source>Genes are in</source>
        <translation>Gene stehen in</translation>
    </message>
    <message>
        <source>The names taken for genes are marked in blue.</source>
        <translation>Als Gene gelesene Namen sind blau markiert.</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>Droplets</source>
        <translation>Tröpfchen</translation>
    </message>
    <message>
        <source>Which to keep, if the matrix is unfiltered.</source>
        <translation>Welche behalten werden, wenn die Matrix ungefiltert ist.</translation>
    </message>
    <message>
        <source>Those that hold a cell</source>
        <translation>Die mit einer Zelle</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The names do not tell. Check that those marked in blue are the genes.</source>
        <translation>Die Namen verraten es nicht. Prüfen Sie, ob die blau markierten die Gene sind.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Taken as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>What will be read</source>
        <translation>Was gelesen wird</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>An archive is looked into when it is opened.</source>
        <translation>Ein Archiv wird erst beim Öffnen untersucht.</translation>
    </message>
</context>
<context>
    <name>tissuary::Opener</name>
    <message>
        <source>Open a project by itself. More data can be added to it afterwards.</source>
        <translation>Öffnen Sie ein Projekt einzeln. Weitere Daten lassen sich danach hinzufügen.</translation>
    </message>
    <message>
        <source>Look at %1</source>
        <translation>%1 prüfen</translation>
    </message>
    <message>
        <source>Regions are added to a section or a slide. Open that first, then drop this file on it.</source>
        <translation>Regionen werden einem Schnitt oder Objektträger hinzugefügt. Öffnen Sie diesen zuerst und ziehen Sie dann die Datei darauf.</translation>
    </message>
    <message>
        <source>Is this the scan of %1?</source>
        <translation>Ist dies der Scan von %1?</translation>
    </message>
    <message>
        <source>Put it under the spots</source>
        <translation>Unter die Spots legen</translation>
    </message>
    <message>
        <source>Open it by itself</source>
        <translation>Einzeln öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>tissuary::Overview</name>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
</context>
<context>
    <name>tissuary::Panels</name>
    <message>
        <source>%1 · n = %2</source>
        <translation>%1 · n = %2</translation>
    </message>
</context>
<context>
    <name>tissuary::PathChart</name>
    <message>
        <source>Stretch of a path</source>
        <translation>Pfadabschnitt</translation>
    </message>
    <message>
        <source>Press J, then click a start and an end on the map, or draw a path. “Paths” in the Analyse menu also finds one between genes or groups.</source>
        <translation>Drücken Sie J, und klicken Sie dann Anfang und Ende auf der Karte an, oder zeichnen Sie einen Pfad. „Pfade“ im Menü Analyse findet auch einen zwischen Genen oder Gruppen.</translation>
    </message>
    <message>
        <source>Run “Map trajectories” to follow genes along a path.</source>
        <translation>Führen Sie „Trajektorien kartieren“ aus, um Gene entlang eines Pfads zu verfolgen.</translation>
    </message>
</context>
<context>
    <name>tissuary::PathCurvesView</name>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>whatever colours the views</source>
        <translation>was die Ansichten färbt</translation>
    </message>
    <message>
        <source>Along the paths</source>
        <translation>Entlang der Pfade</translation>
    </message>
    <message>
        <source>Colour the views by a gene or a label to follow it here.</source>
        <translation>Färben Sie die Ansichten nach einem Gen oder Label, um es hier zu verfolgen.</translation>
    </message>
    <message>
        <source>counts per 10,000</source>
        <translation>Counts je 10.000</translation>
    </message>
    <message>
        <source>share of cells</source>
        <translation>Zellanteil</translation>
    </message>
    <message>
        <source>share that is %1</source>
        <translation>Anteil mit %1</translation>
    </message>
    <message>
        <source>mean with its 95% band</source>
        <translation>Mittel mit 95%-Band</translation>
    </message>
    <message>
        <source>Pseudotime (solid: %1)</source>
        <translation>Pseudozeit (durchgezogen: %1)</translation>
    </message>
    <message>
        <source>Pseudotime</source>
        <translation>Pseudozeit</translation>
    </message>
</context>
<context>
    <name>tissuary::PathDialog</name>
    <message>
        <source>Add a path</source>
        <translation>Pfad hinzufügen</translation>
    </message>
    <message>
        <source>It runs where the cells are, once for each condition that has cells at both ends.</source>
        <translation>Er verläuft, wo die Zellen liegen, einmal je Bedingung mit Zellen an beiden Enden.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Marker genes</source>
        <translation>Markergene</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <source>Two genes that mark the start and the end, or two groups of a label.</source>
        <translation>Zwei Gene, die Start und Ende kennzeichnen, oder zwei Gruppen eines Labels.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Zu</translation>
    </message>
</context>
<context>
    <name>tissuary::PeakMapView</name>
    <message>
        <source>Genes by peak</source>
        <translation>Gene nach Maximum</translation>
    </message>
    <message>
        <source>Genes that change most</source>
        <translation>Am stärksten veränderte Gene</translation>
    </message>
    <message>
        <source>%1 of %2 are among the variable genes</source>
        <translation>%1 von %2 gehören zu den variablen Genen</translation>
    </message>
    <message>
        <source>gene&apos;s lowest</source>
        <translation>Minimum des Gens</translation>
    </message>
    <message>
        <source>Pseudotime</source>
        <translation>Pseudozeit</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>Maximum</translation>
    </message>
</context>
<context>
    <name>tissuary::PieceChart</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>The result has nothing for this chart. Signatures have factors unless the clusters were kept as they are.</source>
        <translation>Das Ergebnis hat nichts für dieses Diagramm. Signaturen haben Faktoren, sofern die Cluster nicht beibehalten wurden.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Nothing is significant, at an adjusted P of 0.05.</source>
        <translation>Nichts ist signifikant, bei einem adjustierten P von 0,05.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>tissuary::PlayerView</name>
    <message>
        <source>Start again at the end</source>
        <translation>Am Ende neu beginnen</translation>
    </message>
    <message>
        <source>Export the animation</source>
        <translation>Animation exportieren</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Associations</source>
        <translation>Assoziationen</translation>
    </message>
    <message>
        <source>click an arrow or a type</source>
        <translation>Pfeil oder Typ anklicken</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>quarter</source>
        <translation>viertel</translation>
    </message>
    <message>
        <source>half</source>
        <translation>halb</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>double</source>
        <translation>doppelt</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>follow the cursor</source>
        <translation>dem Cursor folgen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>supported</source>
        <translation>gestützt</translation>
    </message>
    <message>
        <source>and the five strongest</source>
        <translation>und die fünf stärksten</translation>
    </message>
</context>
<context>
    <name>tissuary::PlotDialog</name>
    <message>
        <source>Axes, order and labels</source>
        <translation>Achsen, Reihenfolge und Beschriftung</translation>
    </message>
    <message>
        <source>What is left empty follows the data.</source>
        <translation>Was leer bleibt, richtet sich nach den Daten.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>One on each line.</source>
        <translation>Ein Eintrag je Zeile.</translation>
    </message>
    <message>
        <source>Let them all follow the data</source>
        <translation>Alles nach den Daten richten</translation>
    </message>
</context>
<context>
    <name>tissuary::PointsView</name>
    <message>
        <source>log₁₀(1 + %1)</source>
        <translation>log₁₀(1 + %1)</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>not kept</source>
        <translation>nicht behalten</translation>
    </message>
</context>
<context>
    <name>tissuary::ProjectKeeper</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saved as %1. From now on, changes are saved as you make them.</source>
        <translation>Als %1 gespeichert. Änderungen werden ab jetzt laufend gespeichert.</translation>
    </message>
    <message>
        <source>Changes to %1 are saved as you make them.</source>
        <translation>Änderungen an %1 werden laufend gespeichert.</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>The latest changes could not be saved</source>
        <translation>Die letzten Änderungen ließen sich nicht speichern</translation>
    </message>
    <message>
        <source>Save this work as a project?</source>
        <translation>Diese Arbeit als Projekt speichern?</translation>
    </message>
    <message>
        <source>Save the project somewhere else to keep them.</source>
        <translation>Speichern Sie das Projekt anderswo, um sie zu behalten.</translation>
    </message>
    <message>
        <source>A project keeps the data, results, labels and views, and opens without fitting again.</source>
        <translation>Ein Projekt bewahrt Daten, Ergebnisse, Labels und Ansichten und öffnet sich ohne neuen Fit.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>A copy of %1 has been opened, and changes will not reach the project itself. %2</source>
        <translation>Eine Kopie von %1 wurde geöffnet; Änderungen gelangen nicht ins Projekt selbst. %2</translation>
    </message>
    <message>
        <source>Stop the analysis?</source>
        <translation>Die Analyse abbrechen?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still running, and would leave no result.</source>
        <translation>„%1“ läuft noch und würde kein Ergebnis hinterlassen.</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>Analyse abbrechen</translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>Weiterlaufen lassen</translation>
    </message>
</context>
<context>
    <name>tissuary::RegionSection</name>
    <message>
        <source>REGIONS</source>
        <translation>REGIONEN</translation>
    </message>
    <message>
        <source>%1 in %2, spots: %3</source>
        <translation>%1 in %2, Spots: %3</translation>
    </message>
    <message>
        <source>The latest %1 of %2 are listed.</source>
        <translation>Die letzten %1 von %2 sind aufgeführt.</translation>
    </message>
    <message>
        <source>Shift adds to the chosen region, and Alt erases or cuts a hole.</source>
        <translation>Shift erweitert die gewählte Region, Alt radiert oder schneidet ein Loch.</translation>
    </message>
    <message>
        <source>Outline them with the brush (B) or the polygon (P).</source>
        <translation>Umranden Sie sie mit Pinsel (B) oder Polygon (P).</translation>
    </message>
    <message>
        <source>The class of the chosen region, and of the next</source>
        <translation>Die Klasse der gewählten Region und der nächsten</translation>
    </message>
    <message>
        <source>Shift+click on a mark removes it.</source>
        <translation>Umschalt+Klick auf eine Markierung entfernt sie.</translation>
    </message>
</context>
<context>
    <name>tissuary::RegionTableView</name>
    <message>
        <source>Outline some regions, with the brush (B) or another tool, to see what lies in them.</source>
        <translation>Umranden Sie Regionen mit dem Pinsel (B) oder einem anderen Werkzeug, um zu sehen, was darin liegt.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>number of spots</source>
        <translation>Anzahl Spots</translation>
    </message>
    <message>
        <source>Crossed with</source>
        <translation>Gekreuzt mit</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Außerhalb</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>Spots</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Hub %1</source>
        <translation>Hub %1</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Nach Klasse</translation>
    </message>
    <message>
        <source>Each region</source>
        <translation>Jede Region</translation>
    </message>
</context>
<context>
    <name>tissuary::ReplicatesView</name>
    <message>
        <source>Each replicate</source>
        <translation>Jedes Replikat</translation>
    </message>
    <message>
        <source>Compare groups or proportions in data with patients or samples, to see each of them here.</source>
        <translation>Vergleichen Sie Gruppen oder Anteile in Daten mit Patienten oder Proben, um hier jeden einzeln zu sehen.</translation>
    </message>
    <message>
        <source>This gene has too few counts to have been tested.</source>
        <translation>Dieses Gen hat zu wenige Counts für einen Test.</translation>
    </message>
    <message>
        <source>share, on a square-root scale</source>
        <translation>Anteil, auf Wurzelskala</translation>
    </message>
    <message>
        <source>Share in each replicate</source>
        <translation>Anteil in jedem Replikat</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>log₂(1 + counts per million)</source>
        <translation>log₂(1 + Counts pro Million)</translation>
    </message>
    <message>
        <source>%1 in each replicate</source>
        <translation>%1 in jedem Replikat</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>Brackets: adjusted P</source>
        <translation>Klammern: adjustiertes P</translation>
    </message>
    <message>
        <source>the groups</source>
        <translation>Gruppen</translation>
    </message>
</context>
<context>
    <name>tissuary::ResultTableView</name>
    <message>
        <source>Search…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Search the table</source>
        <translation>Tabelle durchsuchen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>List the chosen set&apos;s genes</source>
        <translation>Gene des Sets auflisten</translation>
    </message>
    <message>
        <source>List the first %1</source>
        <translation>Erste %1 auflisten</translation>
    </message>
    <message>
        <source>go to %1</source>
        <translation>zu %1 gehen</translation>
    </message>
    <message>
        <source>Run “Compare groups” to see which genes differ between two groups.</source>
        <translation>Führen Sie „Gruppen vergleichen“ aus, um zu sehen, welche Gene sich zwischen zwei Gruppen unterscheiden.</translation>
    </message>
</context>
<context>
    <name>tissuary::RowList</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>tissuary::ScatterView</name>
    <message>
        <source>Open data to plot one gene against another.</source>
        <translation>Öffnen Sie Daten, um ein Gen gegen ein anderes aufzutragen.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Scatter plot</source>
        <translation>Streudiagramm</translation>
    </message>
    <message>
        <source>Wild type</source>
        <translation>Wildtyp</translation>
    </message>
    <message>
        <source>Mutant</source>
        <translation>Mutiert</translation>
    </message>
</context>
<context>
    <name>tissuary::SelectionSection</name>
    <message>
        <source>SAVED SELECTIONS</source>
        <translation>GESP. AUSWAHLEN</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>Zur Auswahl hinzufügen</translation>
    </message>
    <message>
        <source>Take from the selection</source>
        <translation>Von der Auswahl abziehen</translation>
    </message>
    <message>
        <source>Keep only what is in both</source>
        <translation>Nur Schnittmenge behalten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Shift+click adds it, Alt+click takes it away, and both keep what is in common.</source>
        <translation>Shift+Klick fügt hinzu, Alt+Klick zieht ab, beide zusammen behalten die Schnittmenge.</translation>
    </message>
</context>
<context>
    <name>tissuary::Session</name>
    <message>
        <source>Cancelled: %1</source>
        <translation>Abgebrochen: %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Open %1 samples</source>
        <translation>%1 Proben öffnen</translation>
    </message>
    <message>
        <source>There is only one data set to combine. Open another first.</source>
        <translation>Es gibt nur einen Datensatz zum Vereinen. Öffnen Sie zuerst einen weiteren.</translation>
    </message>
    <message>
        <source>Combine the data sets</source>
        <translation>Datensätze vereinen</translation>
    </message>
    <message>
        <source>This table adds to a data set. Open the data first, or drop both on the window together.</source>
        <translation>Diese Tabelle ergänzt einen Datensatz. Öffnen Sie zuerst die Daten oder ziehen Sie beides zugleich ins Fenster.</translation>
    </message>
    <message>
        <source>Add labels</source>
        <translation>Labels hinzufügen</translation>
    </message>
    <message>
        <source>add labels</source>
        <translation>Labels hinzufügen</translation>
    </message>
    <message>
        <source>%1 will be offered wherever markers or gene sets are needed.</source>
        <translation>%1 wird überall angeboten, wo Marker oder Gensets nötig sind.</translation>
    </message>
    <message>
        <source>Simulate the demo</source>
        <translation>Demo simulieren</translation>
    </message>
    <message>
        <source>add a figure</source>
        <translation>Abbildung hinzufügen</translation>
    </message>
    <message>
        <source>Finished: %1, in %2</source>
        <translation>Fertig: %1, in %2</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
    <message>
        <source>Written to %1</source>
        <translation>Geschrieben nach %1</translation>
    </message>
    <message>
        <source>Written to %1. %2</source>
        <translation>Geschrieben nach %1. %2</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>%1 kopieren</translation>
    </message>
    <message>
        <source>Copied to the clipboard</source>
        <translation>In die Zwischenablage kopiert</translation>
    </message>
    <message>
        <source>Copy as command line</source>
        <translation>Als Befehlszeile kopieren</translation>
    </message>
    <message>
        <source>Copied to the clipboard. The command reads files in %1</source>
        <translation>In die Zwischenablage kopiert. Der Befehl liest Dateien in %1</translation>
    </message>
    <message>
        <source>%1, by gene</source>
        <translation>%1, nach Gen</translation>
    </message>
    <message>
        <source>Waiting for its turn</source>
        <translation>In der Warteschlange</translation>
    </message>
    <message>
        <source>Simulate the example</source>
        <translation>Beispiel simulieren</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
</context>
<context>
    <name>tissuary::SharesView</name>
    <message>
        <source>Each sample</source>
        <translation>Jede Probe</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2%</translation>
    </message>
    <message>
        <source>Run “Unmix bulk samples” to see a bar for each of up to %L1 samples.</source>
        <translation>Führen Sie „Bulk-Proben entmischen“ aus, um für bis zu %L1 Proben je einen Balken zu sehen.</translation>
    </message>
</context>
<context>
    <name>tissuary::SlideWork</name>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Attach %1</source>
        <translation>%1 anhängen</translation>
    </message>
    <message>
        <source>attach a scan</source>
        <translation>Scan anhängen</translation>
    </message>
    <message>
        <source>Open the scans</source>
        <translation>Scans öffnen</translation>
    </message>
    <message>
        <source>It was last seen at %1. Everything else has been opened.</source>
        <translation>Er lag zuletzt unter %1. Alles andere wurde geöffnet.</translation>
    </message>
    <message>
        <source>The first was last seen at %1. Show where one is, and the others will be looked for around it.</source>
        <translation>Der erste lag zuletzt unter %1. Zeigen Sie, wo einer liegt; die übrigen werden in seiner Nähe gesucht.</translation>
    </message>
    <message>
        <source>Where is the scan %1?</source>
        <translation>Wo ist der Scan %1?</translation>
    </message>
    <message>
        <source>Where are the %1 scans?</source>
        <translation>Wo sind die %1 Scans?</translation>
    </message>
    <message>
        <source>Find it…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Go on without</source>
        <translation>Ohne fortfahren</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Read the label</source>
        <translation>Etikett lesen</translation>
    </message>
    <message>
        <source>This scan has no picture of its label.</source>
        <translation>Dieser Scan enthält kein Bild seines Etiketts.</translation>
    </message>
    <message>
        <source>The slide&apos;s label</source>
        <translation>Etikett des Objektträgers</translation>
    </message>
    <message>
        <source>It may show patient details, and is never saved or exported.</source>
        <translation>Es kann Patientendaten zeigen und wird nie gespeichert oder exportiert.</translation>
    </message>
    <message>
        <source>Regions that lie outside this section: %1 of %2. The file may belong to another slide. They have been kept; Edit &gt; Undo takes them all out again.</source>
        <translation>Regionen außerhalb dieses Schnitts: %1 von %2. Die Datei gehört womöglich zu einem anderen Objektträger. Sie wurden behalten; Bearbeiten &gt; Rückgängig entfernt alle wieder.</translation>
    </message>
    <message>
        <source>add regions</source>
        <translation>Regionen hinzufügen</translation>
    </message>
    <message>
        <source>Regions added: %1</source>
        <translation>Hinzugefügte Regionen: %1</translation>
    </message>
    <message>
        <source>Mix the channels</source>
        <translation>Kanäle mischen</translation>
    </message>
    <message>
        <source>change the channels</source>
        <translation>Kanäle ändern</translation>
    </message>
    <message>
        <source>The scan %1 was not found there: a file counts only if its content is the same. Regions and alignment are kept. To try again, choose File &gt; Scan &gt; Find missing scans.</source>
        <translation>Der Scan %1 wurde dort nicht gefunden: Eine Datei zählt nur, wenn ihr Inhalt derselbe ist. Regionen und Ausrichtung bleiben erhalten. Wählen Sie für einen neuen Versuch Datei &gt; Scan &gt; Fehlende Scans suchen.</translation>
    </message>
</context>
<context>
    <name>tissuary::SlotChart</name>
    <message>
        <source>P = %1</source>
        <translation>P = %1</translation>
    </message>
</context>
<context>
    <name>tissuary::StateDetails</name>
    <message>
        <source>The RNA that no listed state explains.</source>
        <translation>Die RNA, die kein aufgeführter Zustand erklärt.</translation>
    </message>
    <message>
        <source>Fidelity to its markers: %1</source>
        <translation>Markertreue: %1</translation>
    </message>
    <message>
        <source>Top genes: %1</source>
        <translation>Top-Gene: %1</translation>
    </message>
    <message>
        <source>Markers added: %1</source>
        <translation>Ergänzte Marker: %1</translation>
    </message>
    <message>
        <source>Markers dropped: %1</source>
        <translation>Verworfene Marker: %1</translation>
    </message>
    <message>
        <source>Markers not in the data: %1</source>
        <translation>In den Daten fehlende Marker: %1</translation>
    </message>
    <message>
        <source>, …</source>
        <translation>, …</translation>
    </message>
    <message>
        <source>Would mark it too: %1</source>
        <translation>Würden ihn ebenfalls markieren: %1</translation>
    </message>
    <message>
        <source>Mark it poorly here: %1</source>
        <translation>Markieren ihn hier schlecht: %1</translation>
    </message>
</context>
<context>
    <name>tissuary::StatesView</name>
    <message>
        <source>Cell states</source>
        <translation>Zellzustände</translation>
    </message>
    <message>
        <source>double-click to rename, right-click to split or merge</source>
        <translation>Doppelklick: umbenennen, Rechtsklick: teilen oder vereinen</translation>
    </message>
    <message>
        <source>Deconvolve the spots to list their cell states.</source>
        <translation>Dekonvolvieren Sie die Spots, um ihre Zellzustände aufzulisten.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Fidelity</source>
        <translation>Treue</translation>
    </message>
    <message>
        <source>Doubts</source>
        <translation>Zweifel</translation>
    </message>
    <message>
        <source>Top genes</source>
        <translation>Top-Gene</translation>
    </message>
    <message>
        <source>Markers added</source>
        <translation>Ergänzte Marker</translation>
    </message>
    <message>
        <source>Markers dropped</source>
        <translation>Verworfene Marker</translation>
    </message>
    <message>
        <source>Markers not in the data</source>
        <translation>Fehlende Marker</translation>
    </message>
</context>
<context>
    <name>tissuary::StrengthView</name>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>not supported</source>
        <translation>nicht gestützt</translation>
    </message>
    <message>
        <source>supported</source>
        <translation>gestützt</translation>
    </message>
    <message>
        <source>supported in %1</source>
        <translation>gestützt in %1</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>with 95% bands</source>
        <translation>mit 95%-Bändern</translation>
    </message>
    <message>
        <source>strength of association</source>
        <translation>Stärke der Assoziation</translation>
    </message>
</context>
<context>
    <name>tissuary::TensorView</name>
    <message>
        <source>Subjects in groups</source>
        <translation>Individuen in Gruppen</translation>
    </message>
    <message>
        <source>Groups in subjects</source>
        <translation>Gruppen in Individuen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>by gene</source>
        <translation>je Gen</translation>
    </message>
    <message>
        <source>by column</source>
        <translation>je Spalte</translation>
    </message>
    <message>
        <source>around each gene&apos;s median</source>
        <translation>um den Median jedes Gens</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>scroll to zoom, drag to pan</source>
        <translation>Scrollen zoomt, Ziehen verschiebt</translation>
    </message>
    <message>
        <source>%1, a marker of %2</source>
        <translation>%1, ein Marker von %2</translation>
    </message>
    <message>
        <source>%1 of %2; cells: %3</source>
        <translation>%1 von %2; Zellen: %3</translation>
    </message>
    <message>
        <source>Missing: too few cells</source>
        <translation>Fehlt: zu wenige Zellen</translation>
    </message>
    <message>
        <source>%L1 in a million</source>
        <translation>%L1 je Million</translation>
    </message>
</context>
<context>
    <name>tissuary::TimeChart</name>
    <message>
        <source>Time course</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>all conditions</source>
        <translation>alle Bedingungen</translation>
    </message>
    <message>
        <source>%1 (solid: %2)</source>
        <translation>%1 (durchgezogen: %2)</translation>
    </message>
</context>
<context>
    <name>tissuary::TimeSteps</name>
    <message>
        <source>Time point</source>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>Column of time points</source>
        <translation>Spalte der Zeitpunkte</translation>
    </message>
    <message>
        <source>STEP THROUGH</source>
        <translation>DURCHGEHEN</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Export, rename or delete this path</source>
        <translation>Diesen Pfad exportieren, umbenennen oder löschen</translation>
    </message>
</context>
<context>
    <name>tissuary::TissueView</name>
    <message>
        <source>Section</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>These data have no positions on a tissue. To add some, choose File &gt; Open with options.</source>
        <translation>Diese Daten haben keine Positionen auf einem Gewebe. Ergänzen Sie welche mit Datei &gt; Mit Optionen öffnen.</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>full scan</source>
        <translation>voller Scan</translation>
    </message>
    <message>
        <source>reduced image</source>
        <translation>verkleinertes Bild</translation>
    </message>
    <message>
        <source>image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>reading the counts…</source>
        <translation>Counts werden gelesen…</translation>
    </message>
    <message>
        <source>Tissue</source>
        <translation>Gewebe</translation>
    </message>
    <message>
        <source> · </source>
        <translation> · </translation>
    </message>
    <message>
        <source>eosin only</source>
        <translation>nur Eosin</translation>
    </message>
    <message>
        <source>haematoxylin only</source>
        <translation>nur Hämatoxylin</translation>
    </message>
    <message>
        <source>brightness %1</source>
        <translation>Helligkeit %1</translation>
    </message>
    <message>
        <source>contrast %1</source>
        <translation>Kontrast %1</translation>
    </message>
    <message>
        <source>hatched parts of the scan are damaged</source>
        <translation>schraffierte Teile des Scans sind beschädigt</translation>
    </message>
    <message>
        <source>add a landmark</source>
        <translation>Landmarke hinzufügen</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Bins</translation>
    </message>
</context>
<context>
    <name>tissuary::TrendView</name>
    <message>
        <source>Open data to follow genes along an axis.</source>
        <translation>Öffnen Sie Daten, um Gene entlang einer Achse zu verfolgen.</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Entlang</translation>
    </message>
    <message>
        <source>Genes that change most</source>
        <translation>Am stärksten veränderte Gene</translation>
    </message>
    <message>
        <source>Cell states</source>
        <translation>Zellzustände</translation>
    </message>
    <message>
        <source>Whatever colours the views</source>
        <translation>Was die Ansichten färbt</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>Trends</translation>
    </message>
    <message>
        <source>mean ± 2 standard errors</source>
        <translation>Mittel ± 2 Standardfehler</translation>
    </message>
    <message>
        <source>Range of %1</source>
        <translation>Bereich von %1</translation>
    </message>
    <message>
        <source>mean of the patients ± 2 standard errors</source>
        <translation>Mittel der Patienten ± 2 Standardfehler</translation>
    </message>
    <message>
        <source>share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Mean ± 2 standard errors</source>
        <translation>Mittel ± 2 Standardfehler</translation>
    </message>
    <message>
        <source>thin lines: patients</source>
        <translation>dünne Linien: Patienten</translation>
    </message>
    <message>
        <source>%1 in each patient</source>
        <translation>%1 je Patient</translation>
    </message>
</context>
<context>
    <name>tissuary::View</name>
    <message>
        <source>Whatever colours the views</source>
        <translation>Was die Ansichten färbt</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>This view could not be worked out. %1</source>
        <translation>Diese Ansicht konnte nicht berechnet werden. %1</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Waagerechte Achse</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Senkrechte Achse</translation>
    </message>
    <message>
        <source>%1: title</source>
        <translation>%1: Titel</translation>
    </message>
    <message>
        <source>%1: from</source>
        <translation>%1: von</translation>
    </message>
    <message>
        <source>%1: to</source>
        <translation>%1: bis</translation>
    </message>
</context>
<context>
    <name>tissuary::ViewCard</name>
    <message>
        <source>Export this view</source>
        <translation>Diese Ansicht exportieren</translation>
    </message>
    <message>
        <source>Change, split or close this view</source>
        <translation>Diese Ansicht wechseln, teilen oder schließen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Aufteilen nach</translation>
    </message>
    <message>
        <source>Keep these colours</source>
        <translation>Diese Farben behalten</translation>
    </message>
    <message>
        <source>Send to the figure</source>
        <translation>An Abbildung senden</translation>
    </message>
    <message>
        <source>Add a view to the right</source>
        <translation>Ansicht rechts hinzufügen</translation>
    </message>
    <message>
        <source>Add a view below</source>
        <translation>Ansicht unten hinzufügen</translation>
    </message>
    <message>
        <source>Close view</source>
        <translation>Ansicht schließen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>%1 (more than %2 groups)</source>
        <translation>%1 (mehr als %2 Gruppen)</translation>
    </message>
    <message>
        <source>Show the other views again</source>
        <translation>Andere Ansichten wieder zeigen</translation>
    </message>
    <message>
        <source>Maximise this view</source>
        <translation>Diese Ansicht maximieren</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source> · </source>
        <translation> · </translation>
    </message>
    <message>
        <source>Axes, order and labels…</source>
        <translation>Achsen, Reihenfolge und Beschriftung…</translation>
    </message>
</context>
<context>
    <name>tissuary::ViolinView</name>
    <message>
        <source>Open data to see violins of its genes.</source>
        <translation>Öffnen Sie Daten, um Violinplots ihrer Gene zu sehen.</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Violins</source>
        <translation>Violinplots</translation>
    </message>
    <message>
        <source>Range of %1</source>
        <translation>Bereich von %1</translation>
    </message>
    <message>
        <source>n = %1, median %L2, quartiles %L3 and %L4</source>
        <translation>n = %1, Median %L2, Quartile %L3 und %L4</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Upright if names fit</source>
        <translation>Senkrecht, wenn die Namen passen</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Patients and P</source>
        <translation>Patienten und P</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>Keine Punkte</translation>
    </message>
    <message>
        <source>mean of a patient</source>
        <translation>Mittel eines Patienten</translation>
    </message>
    <message>
        <source>Brackets: adjusted P, with patients as replicates</source>
        <translation>Klammern: adjustiertes P, mit Patienten als Replikaten</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Waagerecht</translation>
    </message>
</context>
<context>
    <name>tissuary::VolcanoView</name>
    <message>
        <source>Volcano</source>
        <translation>Volcano-Plot</translation>
    </message>
    <message>
        <source>−log₁₀ chance of no change</source>
        <translation>−log₁₀ Wahrsch. keiner Änderung</translation>
    </message>
    <message>
        <source>−log₁₀ adjusted P</source>
        <translation>−log₁₀ adjustiertes P</translation>
    </message>
    <message>
        <source>From the volcano</source>
        <translation>Aus dem Volcano-Plot</translation>
    </message>
    <message>
        <source>Click a gene to colour by it, or drag around some to make a list.</source>
        <translation>Klicken Sie auf ein Gen, um danach zu färben, oder umfahren Sie mehrere für eine Liste.</translation>
    </message>
    <message>
        <source>In</source>
        <translation>In</translation>
    </message>
    <message>
        <source>Volcano: %1</source>
        <translation>Volcano: %1</translation>
    </message>
    <message>
        <source>|z| of the cells, which is no test</source>
        <translation>|z| der Zellen, was kein Test ist</translation>
    </message>
    <message>
        <source>Run “Compare groups” to see which genes differ between two groups.</source>
        <translation>Führen Sie „Gruppen vergleichen“ aus, um zu sehen, welche Gene sich zwischen zwei Gruppen unterscheiden.</translation>
    </message>
    <message>
        <source>log₂ fold change</source>
        <translation>log₂ Fold Change</translation>
    </message>
    <message>
        <source>Right: higher in %1</source>
        <translation>Rechts: höher in %1</translation>
    </message>
    <message>
        <source>Not tested: %1</source>
        <translation>Nicht getestet: %1</translation>
    </message>
    <message>
        <source>Genes to name</source>
        <translation>Zu beschriftende Gene</translation>
    </message>
</context>
<context>
    <name>tissuary::WelcomePage</name>
    <message>
        <source>CARRY ON WITH</source>
        <translation>WEITER MIT</translation>
    </message>
    <message>
        <source>Drop a file, a folder or a project here</source>
        <translation>Datei, Ordner oder Projekt hierher ziehen</translation>
    </message>
    <message>
        <source>Nothing about your slides leaves this computer.</source>
        <translation>Nichts über Ihre Präparate verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>Tissuary</source>
        <translation>Tissuary</translation>
    </message>
    <message>
        <source>Cell states and hubs, on the tissue they came from</source>
        <translation>Zellzustände und Hubs auf dem Gewebe, aus dem sie stammen</translation>
    </message>
    <message>
        <source>Space Ranger, Cell Ranger, Xenium, Seurat, .h5ad, GEO archives, tables or slides</source>
        <translation>Space Ranger, Cell Ranger, Xenium, Seurat, .h5ad, GEO-Archive, Tabellen oder Objektträger-Scans</translation>
    </message>
    <message>
        <source>OR TRY A SIMULATED EXAMPLE</source>
        <translation>ODER EIN SIMULIERTES BEISPIEL AUSPROBIEREN</translation>
    </message>
</context>
</TS>
