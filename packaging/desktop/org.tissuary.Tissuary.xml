<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-h5ad">
    <comment>AnnData file</comment>
    <glob pattern="*.h5ad"/>
  </mime-type>
  <mime-type type="application/x-loom">
    <comment>Loom file</comment>
    <glob pattern="*.loom"/>
  </mime-type>
</mime-info>
