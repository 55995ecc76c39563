find_package(QCustomPlotQt6 REQUIRED)
set(vtk_components CommonCore CommonDataModel FiltersCore RenderingCore RenderingOpenGL2)
find_package(VTK 9.1 REQUIRED COMPONENTS ${vtk_components})

add_library(tissuary_widgets STATIC
    canvas/AlignmentView.cpp
    canvas/CanvasInput.cpp
    canvas/CanvasView.cpp
    canvas/Clouds.cpp
    canvas/CubeView.cpp
    canvas/EmbeddingView.cpp
    canvas/Gestures.cpp
    canvas/HoverCard.cpp
    canvas/Orbit.cpp
    canvas/Overview.cpp
    canvas/PointRaster.cpp
    canvas/RegionLayer.cpp
    canvas/ScatterView.cpp
    canvas/ScenePainter.cpp
    canvas/SpotLayer.cpp
    canvas/Territories.cpp
    canvas/Tiles.cpp
    canvas/TissueView.cpp
    canvas/TrajectoryLayer.cpp
    canvas/Viewport.cpp
    canvas/VtkCanvas.cpp
    canvas/VtkScene.cpp
    charts/AttributionView.cpp
    charts/ChartView.cpp
    charts/CompositionView.cpp
    charts/CurveView.cpp
    charts/DotPlotView.cpp
    charts/EdgeMapView.cpp
    charts/GeneListChart.cpp
    charts/HeatMapView.cpp
    charts/HistogramView.cpp
    charts/IntervalView.cpp
    charts/LocusChart.cpp
    charts/LocusView.cpp
    charts/NetworkFrame.cpp
    charts/NetworkView.cpp
    charts/PathChart.cpp
    charts/PathCurvesView.cpp
    charts/PeakMapView.cpp
    charts/PieceChart.cpp
    charts/PlayerView.cpp
    charts/SharesView.cpp
    charts/TensorFrame.cpp
    charts/TensorView.cpp
    charts/TimeChart.cpp
    charts/TrendView.cpp
    charts/ViolinView.cpp
    charts/VolcanoView.cpp
    composer/Composer.cpp
    composer/ExportViewDialog.cpp
    composer/FigureForm.cpp
    composer/PagePreview.cpp
    document/AnalysisChoices.cpp
    document/Colouring.cpp
    document/DataEntry.cpp
    document/Document.cpp
    document/Edits.cpp
    document/Figure.cpp
    document/Jobs.cpp
    document/LabelColours.cpp
    document/ListEdits.cpp
    document/LocusTracks.cpp
    document/MarkerTensor.cpp
    document/NameEdits.cpp
    document/Paths.cpp
    document/RegionEdits.cpp
    document/SavedEdits.cpp
    document/SavedFigures.cpp
    document/SavedState.cpp
    document/Selection.cpp
    document/TimeCourse.cpp
    document/Variables.cpp
    figure/Animation.cpp
    figure/Caption.cpp
    figure/Drawing.cpp
    figure/FigureJob.cpp
    figure/LegendPainter.cpp
    figure/LegendStrip.cpp
    figure/Page.cpp
    figure/PageCheck.cpp
    figure/PageFiles.cpp
    figure/Rendering.cpp
    figure/Sheet.cpp
    figure/TableDrawing.cpp
    figure/Vision.cpp
    panels/AnalysisDialog.cpp
    panels/AppearanceControls.cpp
    panels/Banner.cpp
    panels/ColourPanel.cpp
    panels/ColourSearch.cpp
    panels/CommandList.cpp
    panels/FormDialog.cpp
    panels/GeneListSection.cpp
    panels/Inspector.cpp
    panels/JobBar.cpp
    panels/Manual.cpp
    panels/OpenDialog.cpp
    panels/PartDetails.cpp
    panels/PathDialog.cpp
    panels/Questions.cpp
    panels/RegionSection.cpp
    panels/RowList.cpp
    panels/SelectionSection.cpp
    panels/SideSection.cpp
    panels/Sidebar.cpp
    panels/TimeSteps.cpp
    panels/WelcomePage.cpp
    theme/Controls.cpp
    theme/Palettes.cpp
    theme/Theme.cpp
    views/ArchetypeView.cpp
    views/ColumnTitles.cpp
    views/ControlBar.cpp
    views/Panels.cpp
    views/PartFacts.cpp
    views/RegionTableView.cpp
    views/ResultTableView.cpp
    views/StatesView.cpp
    views/TableModel.cpp
    views/View.cpp
    views/ViewCard.cpp
    views/ViewKinds.cpp
    views/Workspace.cpp
    views/Workspaces.cpp
)
set_target_properties(tissuary_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(tissuary_widgets
    PUBLIC tissuary_methods tissuary_io tissuary_measures tissuary_project tissuary_regions tissuary_slides Qt6::Concurrent Qt6::Widgets Qt6::OpenGLWidgets
    PRIVATE tissuary_numerics Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6 ${VTK_LIBRARIES})
vtk_module_autoinit(TARGETS tissuary_widgets MODULES ${VTK_LIBRARIES})
target_precompile_headers(tissuary_widgets PRIVATE <QtWidgets>)

file(GLOB looks CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*" "${PROJECT_SOURCE_DIR}/resources/themes/*"
    "${PROJECT_SOURCE_DIR}/resources/journals.json")
qt_add_resources(tissuary_widgets looks PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${looks})

file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*" "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/LICENSE")
qt_add_resources(tissuary_widgets manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}" FILES ${pages})
