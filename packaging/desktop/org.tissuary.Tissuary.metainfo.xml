<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tissuary.Tissuary</id>
  <name>Tissuary</name>
  <summary>Explore and model spatial and single-cell data</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Tissuary opens spots on their H&amp;E, whole slides, count matrices and time courses. It fits models of cell
      states, trajectories, markers and chromatin, shows them in linked views, and exports figures.
    </p>
  </description>
  <launchable type="desktop-id">org.tissuary.Tissuary.desktop</launchable>
  <provides>
    <binary>tissuary</binary>
    <mediatype>application/x-h5ad</mediatype>
    <mediatype>application/x-loom</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
