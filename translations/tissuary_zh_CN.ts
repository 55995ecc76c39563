<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ColourPanel</name>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>生态位</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Niches</source>
        <translation>生态位</translation>
    </message>
</context>
<context>
    <name>Tissuary</name>
    <message>
        <source>%1 Give a table, a GMT file, or one of these sets, which are compiled from general knowledge: %2.</source>
        <translation>%1 请提供表格、GMT 文件，或以下依据通用知识整理的集合之一：%2。</translation>
    </message>
    <message>
        <source>Turns this off: %1</source>
        <translation>关闭此项：%1</translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation>%1 默认：%2。</translation>
    </message>
    <message>
        <source>Required. %1</source>
        <translation>必填。%1</translation>
    </message>
    <message>
        <source>%1 See &quot;%2 --help&quot;.</source>
        <translation>%1 参见“%2 --help”。</translation>
    </message>
    <message>
        <source>--%1 is given more than once. Keep one.</source>
        <translation>--%1 重复出现。请只保留一个。</translation>
    </message>
    <message>
        <source>--%1 needs a value. See &quot;%2 --help&quot;.</source>
        <translation>--%1 需要一个值。参见“%2 --help”。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>Opens the window, on these files, folders or a project.</source>
        <translation>打开窗口，并载入这些文件、文件夹或项目。</translation>
    </message>
    <message>
        <source>Opens the window on simulated studies.</source>
        <translation>打开窗口，并载入模拟研究。</translation>
    </message>
    <message>
        <source>Describes a command. Commands need no display.</source>
        <translation>显示命令说明。命令无需图形界面。</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>Options for any input:</source>
        <translation>适用于任何输入的选项：</translation>
    </message>
    <message>
        <source>Usage: tissuary %1 %2 [options]

%3

Options:
%4</source>
        <translation>用法：tissuary %1 %2 [选项]

%3

选项：
%4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command, nor something to open. The commands are: %2. See &quot;tissuary --help&quot;.</source>
        <translation>“%1”既不是命令，也无法打开。可用命令：%2。参见“tissuary --help”。</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>已中断。</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or use a larger computer.</source>
        <translation>内存不足。请关闭其他程序，或使用内存更大的计算机。</translation>
    </message>
    <message>
        <source>The folder to write into. It is created if need be.</source>
        <translation>输出文件夹，不存在时自动创建。</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>相同的种子得到相同的结果。</translation>
    </message>
    <message>
        <source>How many threads to use; 0 means one for each core.</source>
        <translation>使用的线程数；0 表示每个核心一个。</translation>
    </message>
    <message>
        <source>No output folder is named. Add --out FOLDER.</source>
        <translation>未指定输出文件夹。请添加 --out FOLDER。</translation>
    </message>
    <message>
        <source>No input is named. Add a file or folder, or --samples SHEET.</source>
        <translation>未指定输入。请添加文件、文件夹或 --samples SHEET。</translation>
    </message>
    <message>
        <source>This is a project. Open it in the window, or name its inputs here.</source>
        <translation>这是一个项目。请在窗口中打开，或在此指定其输入。</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>Spots or cells</source>
        <translation>点位或细胞</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>With a position</source>
        <translation>有位置</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>scaled</source>
        <translation>已标准化</translation>
    </message>
    <message>
        <source>Not zero</source>
        <translation>非零</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Name the AnnData file to write, as in --out sample.h5ad.</source>
        <translation>请指定要写入的 AnnData 文件，如 --out sample.h5ad。</translation>
    </message>
    <message>
        <source>Writing the AnnData file</source>
        <translation>正在写入 AnnData 文件</translation>
    </message>
    <message>
        <source>Written to %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Name what to simulate. The kinds are: %1.</source>
        <translation>请指定模拟内容。可选类型：%1。</translation>
    </message>
    <message>
        <source>Name exactly one %1. %2</source>
        <translation>请指定且仅指定一个 %1。%2</translation>
    </message>
    <message>
        <source>Add --%1 %2. %3</source>
        <translation>请添加 --%1 %2。%3</translation>
    </message>
    <message>
        <source>That result would be replaced. Choose another output folder.</source>
        <translation>该结果会被覆盖。请另选输出文件夹。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Stored in %1</source>
        <translation>已存入 %1</translation>
    </message>
    <message>
        <source>Also stores the data and the result in this project, which is created if need be.</source>
        <translation>同时将数据和结果存入此项目，不存在时自动创建。</translation>
    </message>
    <message>
        <source>The output folder of deconvolve, for the same input.</source>
        <translation>对同一输入运行 deconvolve 的输出文件夹。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1 (%2). %3</source>
        <translation>%1（%2）。%3</translation>
    </message>
    <message>
        <source>Prints the facts as JSON.</source>
        <translation>以 JSON 格式输出信息。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写入的文件。</translation>
    </message>
    <message>
        <source>How many spots or cells to make.</source>
        <translation>要生成的点位或细胞数。</translation>
    </message>
    <message>
        <source>Says what an input holds, and how it was read.</source>
        <translation>说明输入的内容及读取方式。</translation>
    </message>
    <message>
        <source>Writes the values, annotations, positions and image as one AnnData file.</source>
        <translation>将数值、注释、位置和图像写入一个 AnnData 文件。</translation>
    </message>
    <message>
        <source>Writes a simulated study in its usual formats, with the truth.</source>
        <translation>以常用格式写出模拟研究及其真值。</translation>
    </message>
    <message>
        <source>In place of the inputs, a table with a row for each: sample, path, any of these options, and any other columns as annotations.</source>
        <translation>用表格代替输入，每个输入一行：sample、path、这些选项中的任意项，其余列作为注释。</translation>
    </message>
    <message>
        <source>A table of labels or numbers, joined on its ids or samples. May be repeated.</source>
        <translation>标签或数值表，按 ID 或样本连接。可重复指定。</translation>
    </message>
    <message>
        <source>Keeps only the spots or cells with this annotation. May be repeated: values of one column are alternatives.</source>
        <translation>仅保留带此注释的点位或细胞。可重复指定：同一列的多个值满足其一即可。</translation>
    </message>
    <message>
        <source>Which matrix of an AnnData or loom file. Left out, the raw counts are looked for.</source>
        <translation>使用 AnnData 或 loom 文件中的哪个矩阵。省略时查找原始计数。</translation>
    </message>
    <message>
        <source>Which genome, if 10x Genomics&apos; output has several.</source>
        <translation>10x Genomics 输出含多个基因组时使用哪一个。</translation>
    </message>
    <message>
        <source>Which bins of Visium HD. Left out, they are those of 8 microns.</source>
        <translation>使用 Visium HD 的哪种分箱。省略时为 8 微米。</translation>
    </message>
    <message>
        <source>Where a count table has its genes. Left out, it is judged by the names.</source>
        <translation>基因在计数表的行还是列。省略时根据名称判断。</translation>
    </message>
    <message>
        <source>A table of the spots&apos; positions: the id first, then columns such as x and y.</source>
        <translation>点位位置表：首列为 ID，其后为 x、y 等列。</translation>
    </message>
    <message>
        <source>The picture of the tissue: PNG, JPEG or TIFF.</source>
        <translation>组织图像：PNG、JPEG 或 TIFF。</translation>
    </message>
    <message>
        <source>Image pixels for each unit of the positions, if that is not 1.</source>
        <translation>每个位置单位对应的图像像素数（不为 1 时指定）。</translation>
    </message>
    <message>
        <source>Microns for each unit of the positions, for the scale bar.</source>
        <translation>每个位置单位对应的微米数，用于比例尺。</translation>
    </message>
    <message>
        <source>--positions and --image belong to one table of counts. Name exactly one, or make them columns of a sample sheet.</source>
        <translation>--positions 和 --image 只对应一个计数表。请只指定一个，或将它们作为样本表的列。</translation>
    </message>
    <message>
        <source>--samples takes the place of the inputs. Leave out &quot;%1&quot;, or add it to the sheet.</source>
        <translation>--samples 用于代替输入。请去掉“%1”，或将其加入样本表。</translation>
    </message>
    <message>
        <source>%1%  %2</source>
        <translation>%1%  %2</translation>
    </message>
    <message>
        <source>%1%  %2, about %3 s left</source>
        <translation>%1%  %2，约剩 %3 秒</translation>
    </message>
    <message>
        <source>The standard output cannot be written.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Simulated tumour, H&amp;E</source>
        <translation>模拟肿瘤，H&amp;E</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>生态位</translation>
    </message>
    <message>
        <source>A lymphoid follicle</source>
        <translation>淋巴滤泡</translation>
    </message>
    <message>
        <source>Two lineages</source>
        <translation>两个谱系</translation>
    </message>
    <message>
        <source>Responders to a therapy</source>
        <translation>治疗应答者</translation>
    </message>
    <message>
        <source>It holds no figure. Add --view tissue or --view embedding.</source>
        <translation>其中没有插图。请添加 --view tissue 或 --view embedding。</translation>
    </message>
    <message>
        <source>Add --name with one of its figures (%1), or --view.</source>
        <translation>请用 --name 指定其中一幅插图（%1），或添加 --view。</translation>
    </message>
    <message>
        <source>None of its data sets has anything for that view. Run the analysis that it shows with --project, or choose another --view.</source>
        <translation>其数据集均无该视图所需的内容。请加 --project 运行相应分析，或另选 --view。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no gene, state or column of its data. Correct --colour.</source>
        <translation>“%1”不是其数据中的基因、状态或列。请更正 --colour。</translation>
    </message>
    <message>
        <source>Name exactly one project, which is a folder that ends in .tissuary.</source>
        <translation>请指定且仅指定一个项目，即以 .tissuary 结尾的文件夹。</translation>
    </message>
    <message>
        <source>Name the file to write, as in --out figure.pdf.</source>
        <translation>请指定要写入的文件，如 --out figure.pdf。</translation>
    </message>
    <message>
        <source>A saved figure has its own views and colours. Leave out --name, or else --view and --colour.</source>
        <translation>已保存的插图自带视图和颜色。请去掉 --name，或去掉 --view 和 --colour。</translation>
    </message>
    <message>
        <source>No panel of &quot;%1&quot; has anything to show. Open the project, and send views to it.</source>
        <translation>“%1”的子图均无内容可显示。请打开项目，并向其发送视图。</translation>
    </message>
    <message>
        <source>Drawing the panels</source>
        <translation>正在绘制子图</translation>
    </message>
    <message>
        <source>Draws one view in the place of a saved figure.</source>
        <translation>绘制单个视图，而非已保存的插图。</translation>
    </message>
    <message>
        <source>Writes a project&apos;s figure, or one view, as PDF, SVG, PNG or TIFF.</source>
        <translation>将项目的插图或单个视图写为 PDF、SVG、PNG 或 TIFF。</translation>
    </message>
    <message>
        <source>The file to write. Its ending chooses the format.</source>
        <translation>要写入的文件。格式由扩展名决定。</translation>
    </message>
    <message>
        <source>Which of the project&apos;s figures.</source>
        <translation>项目中的哪幅插图。</translation>
    </message>
    <message>
        <source>What colours that view: a gene, a state, hub, or any column.</source>
        <translation>该视图的着色依据：基因、状态、hub 或任意列。</translation>
    </message>
    <message>
        <source>The width. Panels keep their shape, and text its size.</source>
        <translation>宽度。子图形状和文字大小保持不变。</translation>
    </message>
    <message>
        <source>The resolution of images and dense points.</source>
        <translation>图像和密集散点的分辨率。</translation>
    </message>
    <message>
        <source>Also writes each panel&apos;s values, and a draft legend.</source>
        <translation>同时写出各子图的数值和图注草稿。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. &quot;tissuary --help&quot; lists the commands that need none.</source>
        <translation>没有可用于打开窗口的图形界面。“tissuary --help”列出了无需图形界面的命令。</translation>
    </message>
    <message>
        <source>How should this be read?</source>
        <translation>应如何读取？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>These settings can change without fitting again.</source>
        <translation>更改这些设置无需重新拟合。</translation>
    </message>
    <message>
        <source>adjust settings</source>
        <translation>调整设置</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>&amp;Between genes or groups…</source>
        <translation>在基因或组之间(&amp;B)…</translation>
    </message>
    <message>
        <source>add a path</source>
        <translation>添加路径</translation>
    </message>
    <message>
        <source>&amp;Remove all paths</source>
        <translation>移除所有路径(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Axes, conditions and coordination…</source>
        <translation>轴、条件与协同性(&amp;A)…</translation>
    </message>
    <message>
        <source>Select some samples first, on the map or in the table of calls.</source>
        <translation>请先在降维图或判定表中选择一些样本。</translation>
    </message>
    <message>
        <source>The &amp;selection as tumours</source>
        <translation>将所选样本视为肿瘤(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Groups of the alignment…</source>
        <translation>对齐结果中的组(&amp;G)…</translation>
    </message>
    <message>
        <source>A &amp;locus, variant or deletion…</source>
        <translation>基因座、变异或缺失(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Resume training</source>
        <translation>继续训练(&amp;R)</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>&amp;Paths</source>
        <translation>路径(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Ask the model</source>
        <translation>查询模型(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>&amp;Find gene</source>
        <translation>查找基因(&amp;F)</translation>
    </message>
    <message>
        <source>New &amp;gene list…</source>
        <translation>新建基因列表(&amp;G)…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Clear the &amp;quality limits</source>
        <translation>清除质控阈值(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Combine the open data sets</source>
        <translation>合并已打开的数据集(&amp;C)</translation>
    </message>
    <message>
        <source>Re&amp;move result</source>
        <translation>移除结果(&amp;M)</translation>
    </message>
    <message>
        <source>Remove &amp;data set</source>
        <translation>移除数据集(&amp;D)</translation>
    </message>
    <message>
        <source>This view has nothing to show yet. Click another view, and try again.</source>
        <translation>此视图尚无内容。请单击其他视图后重试。</translation>
    </message>
    <message>
        <source>Export view</source>
        <translation>导出视图</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>导出插图</translation>
    </message>
    <message>
        <source>Choose where to put the folder of source data</source>
        <translation>选择源数据文件夹的存放位置</translation>
    </message>
    <message>
        <source>%1 source data</source>
        <translation>%1 源数据</translation>
    </message>
    <message>
        <source>add a panel</source>
        <translation>添加子图</translation>
    </message>
    <message>
        <source>The presets are in %1. Open that file in a text editor.</source>
        <translation>预设位于 %1。请用文本编辑器打开该文件。</translation>
    </message>
    <message>
        <source>&amp;Export view…</source>
        <translation>导出视图(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Send view to the figure</source>
        <translation>将视图发送到插图(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>&amp;Figures…</source>
        <translation>插图(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+J</source>
        <translation>Ctrl+Shift+J</translation>
    </message>
    <message>
        <source>Edit the &amp;journal presets…</source>
        <translation>编辑期刊预设(&amp;J)…</translation>
    </message>
    <message>
        <source>Choose where to put the folder of tables</source>
        <translation>选择表格文件夹的存放位置</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose a sample&apos;s folder or a project</source>
        <translation>选择样本文件夹或项目</translation>
    </message>
    <message>
        <source>Choose data, or tables to add to them</source>
        <translation>选择数据，或要添加到数据的表格</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open &amp;with options…</source>
        <translation>按选项打开(&amp;W)…</translation>
    </message>
    <message>
        <source>Recent &amp;projects</source>
        <translation>最近的项目(&amp;P)</translation>
    </message>
    <message>
        <source>Export the animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>MP4 film</source>
        <translation>MP4 视频</translation>
    </message>
    <message>
        <source>WebM film</source>
        <translation>WebM 视频</translation>
    </message>
    <message>
        <source>Numbered frames, in a new folder</source>
        <translation>带编号的帧，存入新文件夹</translation>
    </message>
    <message>
        <source>Export &amp;result as CSV…</source>
        <translation>将结果导出为 CSV(&amp;R)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export &amp;labels as CSV…</source>
        <translation>将标签导出为 CSV(&amp;L)…</translation>
    </message>
    <message>
        <source>Export labels</source>
        <translation>导出标签</translation>
    </message>
    <message>
        <source>%1 labels</source>
        <translation>%1 标签</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Export data and results as .&amp;h5ad…</source>
        <translation>将数据和结果导出为 .h5ad(&amp;H)…</translation>
    </message>
    <message>
        <source>Export for scanpy and squidpy</source>
        <translation>导出供 scanpy 和 squidpy 使用</translation>
    </message>
    <message>
        <source>%1 with results</source>
        <translation>%1（含结果）</translation>
    </message>
    <message>
        <source>AnnData</source>
        <translation>AnnData</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save project &amp;as…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>This section has no regions to export. Click the section that has, or draw some.</source>
        <translation>此切片没有可导出的区域。请单击有区域的切片，或先绘制区域。</translation>
    </message>
    <message>
        <source>Export regions</source>
        <translation>导出区域</translation>
    </message>
    <message>
        <source>%1 regions</source>
        <translation>%1 区域</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>矩形(&amp;R)</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>&amp;Ellipse</source>
        <translation>椭圆(&amp;E)</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>&amp;Polygon</source>
        <translation>多边形(&amp;P)</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Free&amp;hand</source>
        <translation>手绘(&amp;H)</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>画笔(&amp;B)</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Ru&amp;ler</source>
        <translation>标尺(&amp;L)</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>&amp;Class, name and note…</source>
        <translation>类别、名称和备注(&amp;C)…</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Loc&amp;k or unlock</source>
        <translation>锁定或解锁(&amp;K)</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Show regions</source>
        <translation>显示区域(&amp;S)</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>&amp;Fill regions</source>
        <translation>填充区域(&amp;F)</translation>
    </message>
    <message>
        <source>Shift+F</source>
        <translation>Shift+F</translation>
    </message>
    <message>
        <source>Show &amp;names</source>
        <translation>显示名称(&amp;N)</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Cross regions &amp;with hubs</source>
        <translation>区域与生态位交叉统计(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Import QuPath GeoJSON or Loupe CSV…</source>
        <translation>导入 QuPath GeoJSON 或 Loupe CSV(&amp;I)…</translation>
    </message>
    <message>
        <source>Import regions or labels</source>
        <translation>导入区域或标签</translation>
    </message>
    <message>
        <source>Export for &amp;QuPath…</source>
        <translation>导出供 QuPath 使用(&amp;Q)…</translation>
    </message>
    <message>
        <source>GeoJSON</source>
        <translation>GeoJSON</translation>
    </message>
    <message>
        <source>Export for Lo&amp;upe…</source>
        <translation>导出供 Loupe 使用(&amp;U)…</translation>
    </message>
    <message>
        <source>Barcodes and labels</source>
        <translation>条形码和标签</translation>
    </message>
    <message>
        <source>No scan is attached to this section.</source>
        <translation>此切片未关联扫描图。</translation>
    </message>
    <message>
        <source>A&amp;ttach a scan…</source>
        <translation>关联扫描图(&amp;T)…</translation>
    </message>
    <message>
        <source>Choose the scan of this section</source>
        <translation>选择此切片的扫描图</translation>
    </message>
    <message>
        <source>Find &amp;missing scans…</source>
        <translation>查找缺失的扫描图(&amp;M)…</translation>
    </message>
    <message>
        <source>Find a scan that has moved</source>
        <translation>查找已移动的扫描图</translation>
    </message>
    <message>
        <source>Sca&amp;n</source>
        <translation>扫描图(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Align by landmarks</source>
        <translation>按标志点对齐(&amp;A)</translation>
    </message>
    <message>
        <source>Drag a feature of the picture to where it belongs among the spots. Two or three far apart do best.</source>
        <translation>将图像上的某个特征拖到它在点位间应处的位置。选两三个相距较远的效果最好。</translation>
    </message>
    <message>
        <source>&amp;Remove the landmarks</source>
        <translation>移除标志点(&amp;R)</translation>
    </message>
    <message>
        <source>remove the landmarks</source>
        <translation>移除标志点</translation>
    </message>
    <message>
        <source>Show the slide&apos;s &amp;label…</source>
        <translation>显示玻片标签(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Detach the scan</source>
        <translation>取消关联扫描图(&amp;D)</translation>
    </message>
    <message>
        <source>detach the scan</source>
        <translation>取消关联扫描图</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移动(&amp;M)</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>&amp;Lasso</source>
        <translation>套索(&amp;L)</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>&amp;Drawing tools select</source>
        <translation>用绘图工具选择(&amp;D)</translation>
    </message>
    <message>
        <source>Shift+S</source>
        <translation>Shift+S</translation>
    </message>
    <message>
        <source>Select &amp;nothing</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Save selection</source>
        <translation>保存选区(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Invert selection</source>
        <translation>反选(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>A little to the &amp;right</source>
        <translation>向右微调(&amp;R)</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>A little to the &amp;left</source>
        <translation>向左微调(&amp;L)</translation>
    </message>
    <message>
        <source>[</source>
        <translation>[</translation>
    </message>
    <message>
        <source>A &amp;quarter turn</source>
        <translation>旋转 90°(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Upright again</source>
        <translation>恢复正向(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>This data set has one section. Drop two samples on the window together, or open the other and choose Edit &gt; Combine the open data sets.</source>
        <translation>此数据集只有一张切片。请将两个样本一起拖入窗口，或打开另一个后选择“编辑 &gt; 合并已打开的数据集”。</translation>
    </message>
    <message>
        <source>Fit to &amp;window</source>
        <translation>适应窗口(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>T&amp;urn the tissue</source>
        <translation>旋转组织(&amp;U)</translation>
    </message>
    <message>
        <source>Show the ov&amp;erview</source>
        <translation>显示概览(&amp;E)</translation>
    </message>
    <message>
        <source>Two sections side &amp;by side</source>
        <translation>并排显示两张切片(&amp;B)</translation>
    </message>
    <message>
        <source>Sections &amp;move together</source>
        <translation>切片同步移动(&amp;M)</translation>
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
        <translation>标出锚点和原型(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Colours and points…</source>
        <translation>颜色和点(&amp;C)…</translation>
    </message>
    <message>
        <source>Shift+C</source>
        <translation>Shift+C</translation>
    </message>
    <message>
        <source>Show &amp;view</source>
        <translation>显示视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>Recovered work that was never saved</source>
        <translation>已恢复的未保存工作</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>Add a table of annotations that has it.</source>
        <translation>请添加含有该列的注释表。</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>请从中选择：%1。</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot;. %2</source>
        <translation>没有“%1”列。%2</translation>
    </message>
    <message>
        <source>It is empty, so choose another.</source>
        <translation>它是空的，请另选一个。</translation>
    </message>
    <message>
        <source>No spot or cell has &quot;%1&quot; in the column &quot;%2&quot;. %3</source>
        <translation>没有点位或细胞的“%2”列为“%1”。%3</translation>
    </message>
    <message>
        <source>It shares no gene with the inputs before it: it has names such as &quot;%1&quot;, and they such as &quot;%2&quot;. Give inputs that name their genes in the same way.</source>
        <translation>它与之前的输入没有共同基因：它的名称形如“%1”，而之前的形如“%2”。请提供基因命名方式一致的输入。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>The inputs&apos; own embeddings were left out, since each has axes of its own.</source>
        <translation>各输入自带的嵌入坐标轴互不相同，已略去。</translation>
    </message>
    <message>
        <source>Genes of %1 that match those of %2 only if letter case is ignored: %3, such as %4 and %5. If these are different species, such as mouse and human, a shared name does not make genes orthologues: rename them by a table of orthologues, or open the samples apart.</source>
        <translation>%1 中仅在忽略大小写时才与 %2 匹配的基因：%3，如 %4 和 %5。若为不同物种（如小鼠和人），同名并不代表直系同源：请按直系同源基因表重命名，或分别打开样本。</translation>
    </message>
    <message>
        <source>The inputs&apos; own column &quot;sample&quot; is now called &quot;%1&quot;.</source>
        <translation>输入自带的“sample”列已更名为“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a condition. Write it as COLUMN=VALUE.</source>
        <translation>“%1”不是有效条件。请写成 COLUMN=VALUE。</translation>
    </message>
    <message>
        <source>No spot or cell meets all of these: %1. Leave one out.</source>
        <translation>没有点位或细胞同时满足：%1。请去掉一项。</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>周</translation>
    </message>
    <message>
        <source>months</source>
        <translation>月</translation>
    </message>
    <message>
        <source>years</source>
        <translation>年</translation>
    </message>
    <message>
        <source>The dates in &quot;%1&quot;, such as %2, can be read with the day or the month first.</source>
        <translation>“%1”中的日期（如 %2）既可按日在前读取，也可按月在前读取。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, in the column &quot;%2&quot;, is not a time like the others. Write all as numbers, as texts such as day 7, or as dates.</source>
        <translation>“%2”列中的“%1”与其他时间格式不同。请统一写成数字、day 7 之类的文本或日期。</translation>
    </message>
    <message>
        <source>The times in &quot;%1&quot; are written in several ways, and not all give a unit such as days or hours. Write them in one way.</source>
        <translation>“%1”中的时间写法不一，且部分缺少 days 或 hours 等单位。请统一写法。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds no times. Fill it in, or choose another.</source>
        <translation>“%1”列不含时间。请填写，或另选一列。</translation>
    </message>
    <message>
        <source>This is not a table. Give a CSV, TSV or .xlsx file.</source>
        <translation>这不是表格。请提供 CSV、TSV 或 .xlsx 文件。</translation>
    </message>
    <message>
        <source>Spots or cells matched: %1 of %2.</source>
        <translation>匹配的点位或细胞：%1 / %2。</translation>
    </message>
    <message>
        <source>With no row: %1, such as &quot;%2&quot;.</source>
        <translation>无对应行：%1，如“%2”。</translation>
    </message>
    <message>
        <source>Rows that match nothing: %1, such as &quot;%2&quot;.</source>
        <translation>未匹配的行：%1，如“%2”。</translation>
    </message>
    <message>
        <source>Reading the annotations</source>
        <translation>正在读取注释</translation>
    </message>
    <message>
        <source>Joining the annotations</source>
        <translation>正在连接注释</translation>
    </message>
    <message>
        <source>There already was a column &quot;%1&quot;, so the new one is &quot;%2&quot;.</source>
        <translation>已有“%1”列，因此新列命名为“%2”。</translation>
    </message>
    <message>
        <source>The table has only ids. Add a named column for each annotation.</source>
        <translation>表格只有 ID。请为每项注释添加一个带名称的列。</translation>
    </message>
    <message>
        <source>Its columns were there already.</source>
        <translation>其各列均已存在。</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>已添加 %1。</translation>
    </message>
    <message>
        <source>Reading the gene names</source>
        <translation>正在读取基因名称</translation>
    </message>
    <message>
        <source>Genes that are now also found by other names: %1 of %2.</source>
        <translation>现在也可按其他名称查找的基因：%1 / %2。</translation>
    </message>
    <message>
        <source>There is no such file. Check the name and the folder.</source>
        <translation>文件不存在。请检查名称和文件夹。</translation>
    </message>
    <message>
        <source>This is not a file. Choose the file itself.</source>
        <translation>这不是文件。请选择文件本身。</translation>
    </message>
    <message>
        <source>The file cannot be opened (%1). Check that you may read it.</source>
        <translation>无法打开文件（%1）。请检查读取权限。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1). Copy it to this computer and try again.</source>
        <translation>无法读取文件（%1）。请复制到本机后重试。</translation>
    </message>
    <message>
        <source>The compressed file is cut off or damaged. Copy or download it again.</source>
        <translation>压缩文件不完整或已损坏。请重新复制或下载。</translation>
    </message>
    <message>
        <source>The file is over %1 MB, the limit for its kind. Give a smaller one.</source>
        <translation>文件超过此类文件 %1 MB 的上限。请提供较小的文件。</translation>
    </message>
    <message>
        <source>The matrix is empty. Check that this is the right file, and that it is whole.</source>
        <translation>矩阵为空。请检查文件是否正确、完整。</translation>
    </message>
    <message>
        <source>The matrix has missing or infinite values. Export the raw counts instead.</source>
        <translation>矩阵含缺失值或无穷值。请改为导出原始计数。</translation>
    </message>
    <message>
        <source>The parts of the matrix contradict each other, so the file is damaged. Copy or export it again.</source>
        <translation>矩阵各部分相互矛盾，文件已损坏。请重新复制或导出。</translation>
    </message>
    <message>
        <source>Only genes are used. Other features left out: %1 (%2).</source>
        <translation>仅使用基因。已略去的其他特征：%1（%2）。</translation>
    </message>
    <message>
        <source>The gene has no cell type. Fill it in.</source>
        <translation>该基因缺少细胞类型。请填写。</translation>
    </message>
    <message>
        <source>The row has no name. Name it or remove it.</source>
        <translation>该行没有名称。请命名或删除。</translation>
    </message>
    <message>
        <source>Column %1 has no name. Put the cell type in its first row.</source>
        <translation>第 %1 列没有名称。请在其首行填写细胞类型。</translation>
    </message>
    <message>
        <source>Human solid tumour</source>
        <translation>人实体瘤</translation>
    </message>
    <message>
        <source>Human breast and its tumours</source>
        <translation>人乳腺及其肿瘤</translation>
    </message>
    <message>
        <source>Human colon and its tumours</source>
        <translation>人结肠及其肿瘤</translation>
    </message>
    <message>
        <source>Human immune cells</source>
        <translation>人免疫细胞</translation>
    </message>
    <message>
        <source>Human brain</source>
        <translation>人脑</translation>
    </message>
    <message>
        <source>Mouse solid tumour</source>
        <translation>小鼠实体瘤</translation>
    </message>
    <message>
        <source>Mouse brain</source>
        <translation>小鼠脑</translation>
    </message>
    <message>
        <source>There is no such file. Check its name, or choose built-in markers: %1.</source>
        <translation>文件不存在。请检查名称，或选择内置标志基因：%1。</translation>
    </message>
    <message>
        <source>No lists of marker genes were found. Give a column of genes for each cell type, with its name on top, or two columns named cell_type and gene.</source>
        <translation>未找到标志基因列表。请为每种细胞类型提供一列基因并在顶部写明名称，或提供名为 cell_type 和 gene 的两列。</translation>
    </message>
    <message>
        <source>The row does not begin with a chromosome, a start and a greater end. Correct it or remove it.</source>
        <translation>该行未以染色体、起点和大于起点的终点开头。请更正或删除。</translation>
    </message>
    <message>
        <source>It has no fragment shorter than 1,000 bases. Give a fragments file, such as Cell Ranger&apos;s fragments.tsv.gz.</source>
        <translation>其中没有短于 1,000 个碱基的片段。请提供片段文件，如 Cell Ranger 的 fragments.tsv.gz。</translation>
    </message>
    <message>
        <source>Fragments left out for being 1,000 bases or longer: %L1.</source>
        <translation>因长度达到或超过 1,000 个碱基而略去的片段：%L1。</translation>
    </message>
    <message>
        <source>Barcodes left out for having too few fragments to be cells: %L1 of %L2.</source>
        <translation>因片段过少、不视为细胞而略去的条形码：%L1 / %L2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is longer than two billion bases. Split it.</source>
        <translation>“%1”超过 20 亿个碱基。请将其拆分。</translation>
    </message>
    <message>
        <source>This is not a FASTA file, which begins with &gt; and the name of a chromosome. Give the genome that the reads were aligned to.</source>
        <translation>这不是 FASTA 文件（应以 &gt; 和染色体名称开头）。请提供读段比对所用的基因组。</translation>
    </message>
    <message>
        <source>It has none of the fragments&apos; chromosomes (%1), but %2. Give the genome that the reads were aligned to.</source>
        <translation>其中没有片段所在的任何染色体（%1），只有 %2。请提供读段比对所用的基因组。</translation>
    </message>
    <message>
        <source>It lists no region. Give a BED file, whose rows begin with a chromosome, a start and an end.</source>
        <translation>其中没有区域。请提供 BED 文件，每行以染色体、起点和终点开头。</translation>
    </message>
    <message>
        <source>It lists no gene. Give a GTF, GFF or BED file.</source>
        <translation>其中没有基因。请提供 GTF、GFF 或 BED 文件。</translation>
    </message>
    <message>
        <source>The motif &quot;%1&quot; does not have numbers for A, C, G and T at each of 1 to %2 positions. Correct it or remove it.</source>
        <translation>基序“%1”应有 1 至 %2 个位置，且每个位置都有 A、C、G、T 的数值。请更正或删除。</translation>
    </message>
    <message>
        <source>It has %L1 motifs, and from 1 to %L2 are needed. Give a JASPAR or MEME file.</source>
        <translation>其中有 %L1 个基序，而需要 1 至 %L2 个。请提供 JASPAR 或 MEME 文件。</translation>
    </message>
    <message>
        <source>These data are simulated.</source>
        <translation>这些是模拟数据。</translation>
    </message>
    <message>
        <source>Diffusion map</source>
        <translation>扩散图</translation>
    </message>
    <message>
        <source>Parts of the file that are neither a column nor an embedding, and are left out: %1.</source>
        <translation>文件中既非列也非嵌入而被略去的部分：%1。</translation>
    </message>
    <message>
        <source>The result &quot;%1&quot; belongs to other data. Export it with those.</source>
        <translation>结果“%1”属于其他数据。请随那些数据一起导出。</translation>
    </message>
    <message>
        <source>The file cannot be written. Check that the disk has room.</source>
        <translation>无法写入文件。请检查磁盘空间。</translation>
    </message>
    <message>
        <source>The file is compressed with %1, which cannot be unpacked here: save it again with gzip or no compression.</source>
        <translation>文件使用 %1 压缩，此处无法解压：请用 gzip 压缩或不压缩重新保存。</translation>
    </message>
    <message>
        <source>This is molecule_info.h5, which lists single molecules and is not a count matrix. Open filtered_feature_bc_matrix.h5 from the same folder.</source>
        <translation>这是 molecule_info.h5，记录的是单个分子，不是计数矩阵。请打开同一文件夹中的 filtered_feature_bc_matrix.h5。</translation>
    </message>
    <message>
        <source>This HDF5 file holds no count matrix of 10x Genomics, AnnData or loom. Open filtered_feature_bc_matrix.h5, an .h5ad or a .loom file.</source>
        <translation>此 HDF5 文件不含 10x Genomics、AnnData 或 loom 计数矩阵。请打开 filtered_feature_bc_matrix.h5、.h5ad 或 .loom 文件。</translation>
    </message>
    <message>
        <source>A file of 10x Genomics has no layers. Leave the layer out.</source>
        <translation>10x Genomics 文件没有数据层。请勿指定数据层。</translation>
    </message>
    <message>
        <source>The data do not fit in this computer&apos;s memory. Save a part of them, and open that.</source>
        <translation>本机内存容纳不下这些数据。请另存其中一部分后打开。</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>基因组</translation>
    </message>
    <message>
        <source>The reads were counted against several genomes. One is opened at a time.</source>
        <translation>读段按多个基因组计数。一次只能打开一个。</translation>
    </message>
    <message>
        <source>The parts of the file contradict each other, so it is damaged. Copy or export it again.</source>
        <translation>文件各部分相互矛盾，已损坏。请重新复制或导出。</translation>
    </message>
    <message>
        <source>The HDF5 file is cut off or damaged. Copy or download it again.</source>
        <translation>HDF5 文件不完整或已损坏。请重新复制或下载。</translation>
    </message>
    <message>
        <source>The file keeps some of its data in other files, which are not opened. Save it again as one whole file.</source>
        <translation>该文件的部分数据存于其他文件，不会被打开。请重新保存为单个完整文件。</translation>
    </message>
    <message>
        <source>The file claims far more data than it can hold, so it is damaged. Copy or export it again.</source>
        <translation>文件声明的数据量远超其容量，已损坏。请重新复制或导出。</translation>
    </message>
    <message>
        <source>The matrix&apos;s offsets (indptr) contradict its values, so the file is damaged or was written with 32-bit offsets that overflowed. Copy or export it again.</source>
        <translation>矩阵的偏移量（indptr）与数值矛盾，文件已损坏，或写入时 32 位偏移量溢出。请重新复制或导出。</translation>
    </message>
    <message>
        <source>The file lists %L1 cells or genes, and the limit is %L2. Save a part of it.</source>
        <translation>文件含 %L1 个细胞或基因，上限为 %L2。请另存其中一部分。</translation>
    </message>
    <message>
        <source>%1 (counts)</source>
        <translation>%1（计数）</translation>
    </message>
    <message>
        <source>%1 (normalised)</source>
        <translation>%1（已归一化）</translation>
    </message>
    <message>
        <source>%1 (scaled)</source>
        <translation>%1（已标准化）</translation>
    </message>
    <message>
        <source>The file holds no expression values: it has no X and no layer. Save it again with them.</source>
        <translation>文件不含表达值：既无 X 也无数据层。请连同表达值重新保存。</translation>
    </message>
    <message>
        <source>The file has no layer &quot;%1&quot;. Choose one of: %2.</source>
        <translation>文件没有数据层“%1”。请从中选择：%2。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>数据层</translation>
    </message>
    <message>
        <source>The file holds several matrices. Analyses need raw counts.</source>
        <translation>文件含多个矩阵。分析需要原始计数。</translation>
    </message>
    <message>
        <source>The raw counts were read from %1. The file also has: %2.</source>
        <translation>已从 %1 读取原始计数。文件中还有：%2。</translation>
    </message>
    <message>
        <source>The values were read from %1. The file also has: %2.</source>
        <translation>已从 %1 读取数值。文件中还有：%2。</translation>
    </message>
    <message>
        <source>An image is too large to be shown. Save it with under a billion pixels.</source>
        <translation>有图像过大，无法显示。请保存为 10 亿像素以下。</translation>
    </message>
    <message>
        <source>An image is not shown, because its scale factor is missing from uns/spatial.</source>
        <translation>有图像未显示，因为 uns/spatial 中缺少其缩放系数。</translation>
    </message>
    <message>
        <source>The images are not shown, because no column of obs says which spot lies on which. Add a column library_id with the keys of uns/spatial.</source>
        <translation>图像未显示，因为 obs 中没有列说明各点位属于哪张图像。请添加 library_id 列，取值为 uns/spatial 的键。</translation>
    </message>
    <message>
        <source>Spots with no position, which are not drawn on the tissue: %1 of %2.</source>
        <translation>没有位置、未绘制在组织上的点位：%1 / %2。</translation>
    </message>
    <message>
        <source>The file holds several genomes. Choose one of: %1.</source>
        <translation>文件含多个基因组。请从中选择：%1。</translation>
    </message>
    <message>
        <source>The file has no genome &quot;%1&quot;. Choose one of: %2.</source>
        <translation>文件没有基因组“%1”。请从中选择：%2。</translation>
    </message>
    <message>
        <source>The file has one matrix for all its genomes, so the choice of genome is not used.</source>
        <translation>文件的所有基因组共用一个矩阵，因此未使用基因组选项。</translation>
    </message>
    <message>
        <source>The image is cut off, damaged or of an unknown kind. Copy it again, or save it as PNG, JPEG or TIFF of under a billion pixels.</source>
        <translation>图像不完整、已损坏或类型未知。请重新复制，或保存为 10 亿像素以下的 PNG、JPEG 或 TIFF。</translation>
    </message>
    <message>
        <source>The file holds no table. Check that it was saved completely.</source>
        <translation>文件不含表格。请检查是否完整保存。</translation>
    </message>
    <message>
        <source>Looking at the files</source>
        <translation>正在检查文件</translation>
    </message>
    <message>
        <source>The file does not start as a sparse Matrix Market file does. Copy or export it again.</source>
        <translation>文件开头不符合稀疏 Matrix Market 格式。请重新复制或导出。</translation>
    </message>
    <message>
        <source>Its list %1.tsv is missing. Put that file in the same folder.</source>
        <translation>缺少列表 %1.tsv。请将该文件放入同一文件夹。</translation>
    </message>
    <message>
        <source>Line %1 is not an entry of this matrix, so the file is cut off or damaged. Copy or download it again.</source>
        <translation>第 %1 行不是此矩阵的条目，文件不完整或已损坏。请重新复制或下载。</translation>
    </message>
    <message>
        <source>The file is cut off or damaged (entries announced: %1, found: %2). Copy or download it again.</source>
        <translation>文件不完整或已损坏（声明条目：%1，实际：%2）。请重新复制或下载。</translation>
    </message>
    <message>
        <source>The matrix is %1 x %2, but the lists of genes and barcodes beside it make %3 x %4. Use the three whole files of one sample.</source>
        <translation>矩阵为 %1 x %2，但随附的基因和条形码列表为 %3 x %4。请使用同一样本的三个完整文件。</translation>
    </message>
    <message>
        <source>This is not a whole %1. Name the output folder of the run that fitted it.</source>
        <translation>这不是完整的%1。请指定拟合它的那次运行的输出文件夹。</translation>
    </message>
    <message>
        <source>No sample matches: the table has ids such as &quot;%1&quot;, and the data such as &quot;%2&quot;. Give tables that name their samples in the same way.</source>
        <translation>没有匹配的样本：表格的 ID 形如“%1”，而数据的形如“%2”。请提供样本命名方式一致的表格。</translation>
    </message>
    <message>
        <source>Spots or cells kept, where %1: %2 of %3.</source>
        <translation>按 %1 保留的点位或细胞：%2 / %3。</translation>
    </message>
    <message>
        <source>It is given twice, or has the name of another input in its folder. Give each sample once, or name them in a sample sheet.</source>
        <translation>它被指定了两次，或与其文件夹中的另一输入同名。每个样本请只指定一次，或在样本表中命名。</translation>
    </message>
    <message>
        <source>Finding the files</source>
        <translation>正在查找文件</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Joining the samples</source>
        <translation>正在合并样本</translation>
    </message>
    <message>
        <source>Nothing is named to open. Name a file or folder.</source>
        <translation>未指定要打开的内容。请指定文件或文件夹。</translation>
    </message>
    <message>
        <source>Reading the sample sheet</source>
        <translation>正在读取样本表</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Correct it.</source>
        <translation>“%1”不是数字。请更正。</translation>
    </message>
    <message>
        <source>It has no %1. Name the output folder that holds one.</source>
        <translation>其中没有 %1。请指定含有它的输出文件夹。</translation>
    </message>
    <message>
        <source>It has no rows below its header. Choose another table.</source>
        <translation>表头下没有数据行。请另选表格。</translation>
    </message>
    <message>
        <source>Files cannot be written here. Choose a folder that you may write to.</source>
        <translation>无法在此写入文件。请选择有写入权限的文件夹。</translation>
    </message>
    <message>
        <source>The file cannot be replaced. Close it in other programs, or choose another folder.</source>
        <translation>无法替换文件。请在其他程序中关闭它，或另选文件夹。</translation>
    </message>
    <message>
        <source>The folder has %1 tables with the columns ligand and receptor. Name one file.</source>
        <translation>文件夹中有 %1 个表格含 ligand 和 receptor 列。请指定一个文件。</translation>
    </message>
    <message>
        <source>There is no such file. Name a table with the columns ligand and receptor.</source>
        <translation>文件不存在。请指定含 ligand 和 receptor 列的表格。</translation>
    </message>
    <message>
        <source>It has no columns named ligand and receptor, but starts with: %1. Put those names above the genes.</source>
        <translation>其中没有名为 ligand 和 receptor 的列，开头为：%1。请在基因上方写上这两个列名。</translation>
    </message>
    <message>
        <source>The receptor has no ligand. Fill it in.</source>
        <translation>该受体缺少配体。请填写。</translation>
    </message>
    <message>
        <source>The table lists no pairs. Check that it was saved completely.</source>
        <translation>表格中没有配对。请检查是否完整保存。</translation>
    </message>
    <message>
        <source>a compression other than Snappy, Zstandard or gzip</source>
        <translation>Snappy、Zstandard 或 gzip 以外的压缩</translation>
    </message>
    <message>
        <source>an encoding other than plain or dictionary</source>
        <translation>plain 或 dictionary 以外的编码</translation>
    </message>
    <message>
        <source>a column that holds neither plain numbers nor text</source>
        <translation>既非普通数字也非文本的列</translation>
    </message>
    <message>
        <source>nested columns</source>
        <translation>嵌套列</translation>
    </message>
    <message>
        <source>columns in other files</source>
        <translation>存于其他文件的列</translation>
    </message>
    <message>
        <source>The Parquet file is cut off or damaged. Copy or download it again.</source>
        <translation>Parquet 文件不完整或已损坏。请重新复制或下载。</translation>
    </message>
    <message>
        <source>The Parquet file claims more than it can hold, or is over the limit of %L1 rows or 4 GB. Copy it again, or save a part of it.</source>
        <translation>Parquet 文件声明的数据量超出其容量，或超过 %L1 行或 4 GB 的上限。请重新复制，或另存其中一部分。</translation>
    </message>
    <message>
        <source>The Parquet file has %1, which cannot be read here. Save the table as CSV.</source>
        <translation>Parquet 文件含有%1，此处无法读取。请将表格保存为 CSV。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no weight of an edge. Write 1 to allow it and 0 to rule it out.</source>
        <translation>“%1”不是有效的边权重。填 1 表示允许，0 表示排除。</translation>
    </message>
    <message>
        <source>There is no such file. Name a table with a row for each target and a column for each source.</source>
        <translation>文件不存在。请指定每个目标一行、每个来源一列的表格。</translation>
    </message>
    <message>
        <source>No signed score was found among its columns (%1). Give a table with the columns gene and z, stat, score or log2_fold_change.</source>
        <translation>各列（%1）中未找到带正负号的得分。请提供含 gene 列以及 z、stat、score 或 log2_fold_change 列的表格。</translation>
    </message>
    <message>
        <source>There is no such file. Name a table of genes and scores, such as genes.csv.</source>
        <translation>文件不存在。请指定基因及得分表，如 genes.csv。</translation>
    </message>
    <message>
        <source>The table lists no genes. Check that it was saved completely.</source>
        <translation>表格中没有基因。请检查是否完整保存。</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>正在读取表格</translation>
    </message>
    <message>
        <source>Writing the tables</source>
        <translation>正在写入表格</translation>
    </message>
    <message>
        <source>This is a raw matrix. Spots beside the tissue left out: %1.</source>
        <translation>这是未过滤的矩阵。已略去组织外的点位：%1。</translation>
    </message>
    <message>
        <source>No position matches a barcode: the positions have ids such as &quot;%1&quot;, and the counts such as &quot;%2&quot;. Give the positions of this sample, with the id in the first column.</source>
        <translation>没有位置与条形码匹配：位置的 ID 形如“%1”，而计数的形如“%2”。请提供此样本的位置，并将 ID 放在首列。</translation>
    </message>
    <message>
        <source>The positions match spots of several samples (%1), but a table of positions is of one. Save that sample on its own, and open it with them.</source>
        <translation>位置匹配到多个样本（%1）的点位，但一个位置表只对应一个样本。请单独保存该样本，再与位置一起打开。</translation>
    </message>
    <message>
        <source>Genes that repeat an earlier name, and are kept apart: %1.</source>
        <translation>与前面重名、已分开保留的基因：%1。</translation>
    </message>
    <message>
        <source>Gene names that a spreadsheet seems to have turned into dates: %1. They are kept as they are, since 1-Mar may have been MARCH1 or MARC1. To get them back, export the table again without passing it through a spreadsheet.</source>
        <translation>疑似被电子表格转成日期的基因名：%1。由于 1-Mar 可能是 MARCH1 或 MARC1，这些名称保持原样。如需恢复，请重新导出表格，且不要经过电子表格软件。</translation>
    </message>
    <message>
        <source>Spots or cells that repeat an earlier id, and are kept apart: %1.</source>
        <translation>与前面 ID 重复、已分开保留的点位或细胞：%1。</translation>
    </message>
    <message>
        <source>Reading the counts</source>
        <translation>正在读取计数</translation>
    </message>
    <message>
        <source>Indexing the genes</source>
        <translation>正在建立基因索引</translation>
    </message>
    <message>
        <source>It has no peaks. Give the fragments, or a matrix of cells and peaks.</source>
        <translation>其中没有峰。请提供片段，或细胞与峰的矩阵。</translation>
    </message>
    <message>
        <source>The file is cut off, damaged or locked with a password. Download it again, or unpack it yourself and open what it holds.</source>
        <translation>文件不完整、已损坏或有密码保护。请重新下载，或自行解压后打开其内容。</translation>
    </message>
    <message>
        <source>The file would unpack to over a thousand times its size, %1 GB or %2 entries. If you trust it, unpack it yourself and open what it holds.</source>
        <translation>文件解压后将超过原大小的一千倍、%1 GB 或 %2 个条目。如信任该文件，请自行解压后打开其内容。</translation>
    </message>
    <message>
        <source>This is a Loupe Browser file, whose format is not public. Open the Space Ranger or Cell Ranger folder that it came from. To bring labels along, export their category from Loupe as CSV and add that as annotations.</source>
        <translation>这是 Loupe Browser 文件，其格式未公开。请打开生成它的 Space Ranger 或 Cell Ranger 文件夹。如需标签，请从 Loupe 将相应类别导出为 CSV，再作为注释添加。</translation>
    </message>
    <message>
        <source>This is an image, with no counts. Open the Space Ranger folder, or a count table together with its positions and this image.</source>
        <translation>这是图像，不含计数。请打开 Space Ranger 文件夹，或将计数表连同位置和此图像一起打开。</translation>
    </message>
    <message>
        <source>This is an old, locked or OpenDocument workbook. Save it as .xlsx with no password, or as CSV.</source>
        <translation>这是旧版、加密或 OpenDocument 工作簿。请保存为无密码的 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>This is a Parquet table, with no counts. Open the Visium HD or Xenium folder that holds it.</source>
        <translation>这是 Parquet 表格，不含计数。请打开它所在的 Visium HD 或 Xenium 文件夹。</translation>
    </message>
    <message>
        <source>The file is empty. Copy or download it again.</source>
        <translation>文件为空。请重新复制或下载。</translation>
    </message>
    <message>
        <source>The file is not what its name says it is. Copy or download it again.</source>
        <translation>文件内容与其名称不符。请重新复制或下载。</translation>
    </message>
    <message>
        <source>The folder holds several files that could be the counts (%1). Open the one that you mean, or several together if they are samples.</source>
        <translation>文件夹中有多个文件可能是计数（%1）。请打开所需的一个；若它们是多个样本，可一起打开。</translation>
    </message>
    <message>
        <source>The folder has too many others in it. Choose a sample&apos;s own.</source>
        <translation>此文件夹的子文件夹过多。请选择样本自身的文件夹。</translation>
    </message>
    <message>
        <source>The cells were counted against each genome separately.</source>
        <translation>细胞按各基因组分别计数。</translation>
    </message>
    <message>
        <source>Bin size</source>
        <translation>分箱大小</translation>
    </message>
    <message>
        <source>Smaller bins show more detail, but have fewer counts and need more memory.</source>
        <translation>分箱越小细节越多，但计数更少，所需内存更多。</translation>
    </message>
    <message>
        <source>%1 µm</source>
        <translation>%1 µm</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; is not here. Choose one of: %3.</source>
        <translation>此处没有%1“%2”。请从中选择：%3。</translation>
    </message>
    <message>
        <source>%1: %2 was opened. Also here: %3.</source>
        <translation>%1：已打开 %2。另有：%3。</translation>
    </message>
    <message>
        <source>There is no such file or folder. Check the name.</source>
        <translation>文件或文件夹不存在。请检查名称。</translation>
    </message>
    <message>
        <source>It holds no count matrix. Choose a folder that has filtered_feature_bc_matrix.h5 or matrix.mtx in it, or the file of the counts.</source>
        <translation>其中没有计数矩阵。请选择含 filtered_feature_bc_matrix.h5 或 matrix.mtx 的文件夹，或计数文件。</translation>
    </message>
    <message>
        <source>The spatial folder has no tissue_positions.csv, so the spots have no positions. Copy that file there from Space Ranger&apos;s output.</source>
        <translation>spatial 文件夹中没有 tissue_positions.csv，因此点位没有位置。请从 Space Ranger 输出中将该文件复制过去。</translation>
    </message>
    <message>
        <source>Archives lie more than %1 deep in one another. Unpack them yourself, and open the folder.</source>
        <translation>压缩包嵌套超过 %1 层。请自行解压后打开文件夹。</translation>
    </message>
    <message>
        <source>It has no layers, as AnnData and loom files do. Leave the layer out.</source>
        <translation>它不像 AnnData 和 loom 文件那样有数据层。请勿指定数据层。</translation>
    </message>
    <message>
        <source>It has no genomes to choose from. Leave the genome out.</source>
        <translation>它没有可选的基因组。请勿指定基因组。</translation>
    </message>
    <message>
        <source>It has no bin sizes to choose from. Open the folder that holds binned_outputs, or leave the bin size out.</source>
        <translation>它没有可选的分箱大小。请打开含 binned_outputs 的文件夹，或不指定分箱大小。</translation>
    </message>
    <message>
        <source>It holds several samples, but positions and an image belong to one. Use a sample sheet.</source>
        <translation>其中有多个样本，但位置和图像只属于一个样本。请使用样本表。</translation>
    </message>
    <message>
        <source>It cannot be unpacked into the temporary folder (%1). Free some space in %2, or unpack it yourself and open what it holds.</source>
        <translation>无法解压到临时文件夹（%1）。请释放 %2 的空间，或自行解压后打开其内容。</translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; points outside the archive or lies too deep in it. Ask for an archive of just the sample&apos;s folder.</source>
        <translation>条目“%1”指向压缩包之外或层级过深。请索取只含样本文件夹的压缩包。</translation>
    </message>
    <message>
        <source>a folder cannot be renamed</source>
        <translation>无法重命名文件夹</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a share from 0 to 1. Use the table as deconvolve wrote it.</source>
        <translation>“%1”不是 0 到 1 之间的占比。请使用 deconvolve 写出的原表。</translation>
    </message>
    <message>
        <source>It is about other samples (%1). Name the inputs that were deconvolved.</source>
        <translation>它对应的是其他样本（%1）。请指定做过反卷积的输入。</translation>
    </message>
    <message>
        <source>It has no column &quot;%1&quot;. Use the table as deconvolve wrote it.</source>
        <translation>其中没有“%1”列。请使用 deconvolve 写出的原表。</translation>
    </message>
    <message>
        <source>It lacks proportions.csv or hubs.csv. Name the output folder of deconvolve.</source>
        <translation>缺少 proportions.csv 或 hubs.csv。请指定 deconvolve 的输出文件夹。</translation>
    </message>
    <message>
        <source>Reading the cell states</source>
        <translation>正在读取细胞状态</translation>
    </message>
    <message>
        <source>The first column holds values and not names. Add a column of names before it.</source>
        <translation>首列是数值而非名称。请在其前添加名称列。</translation>
    </message>
    <message>
        <source>This is not a table of gene names. Give HGNC&apos;s complete set, or a table with the columns symbol, prev_symbol and alias_symbol.</source>
        <translation>这不是基因名称表。请提供 HGNC 完整集，或含 symbol、prev_symbol 和 alias_symbol 列的表格。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; occurs in both %2 and %3. Add a column named sample that says which is meant, in those words.</source>
        <translation>“%1”同时出现在 %2 和 %3 中。请添加 sample 列，用上述名称指明是哪一个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed again with another %2. Keep one row for it, or add a column named sample with the names of the samples.</source>
        <translation>“%1”再次出现且 %2 不同。请只保留一行，或添加 sample 列写明样本名称。</translation>
    </message>
    <message>
        <source>No row matches a spot, cell or sample: the table has ids such as &quot;%1&quot;, and the data such as &quot;%2&quot; in the sample &quot;%3&quot;. Put the ids in the first column.</source>
        <translation>没有行与点位、细胞或样本匹配：表格的 ID 形如“%1”，而样本“%3”中的数据形如“%2”。请将 ID 放在首列。</translation>
    </message>
    <message>
        <source>This is not a text table. Save the table as CSV (UTF-8), and give that file.</source>
        <translation>这不是文本表格。请将表格保存为 CSV (UTF-8) 后提供。</translation>
    </message>
    <message>
        <source>A line is over %1 MB long. Check that this is the right file.</source>
        <translation>有一行超过 %1 MB。请检查文件是否正确。</translation>
    </message>
    <message>
        <source>The table has over %1 columns. If it holds counts, open it as data instead.</source>
        <translation>表格超过 %1 列。若其内容是计数，请改为作为数据打开。</translation>
    </message>
    <message>
        <source>The table has no rows below its header. Check that it was saved completely.</source>
        <translation>表头下没有数据行。请检查是否完整保存。</translation>
    </message>
    <message>
        <source>The row has more cells than the header has names. Name every column, and put text with separators in quotes.</source>
        <translation>该行的单元格多于表头列名。请为每列命名，并给含分隔符的文本加引号。</translation>
    </message>
    <message>
        <source>In the column &quot;%1&quot;, values such as &quot;%2&quot; are taken as missing.</source>
        <translation>“%1”列中，“%2”之类的值被视为缺失。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is taken as labels and not as numbers, because it holds &quot;%2&quot;.</source>
        <translation>“%1”列含有“%2”，因此被视为标签而非数字。</translation>
    </message>
    <message>
        <source>In the column &quot;%1&quot;, these joined the label that differs only in letter case, spacing or a full stop: %2.</source>
        <translation>“%1”列中，以下值已并入仅大小写、空格或句点不同的标签：%2。</translation>
    </message>
    <message>
        <source>%1 must be a number above 0, not &quot;%2&quot;. Correct it.</source>
        <translation>%1 必须是大于 0 的数，而不是“%2”。请更正。</translation>
    </message>
    <message>
        <source>There is no file or folder &quot;%1&quot;. Give its full path, or the path from the folder of the sheet.</source>
        <translation>文件或文件夹“%1”不存在。请提供完整路径，或相对于样本表所在文件夹的路径。</translation>
    </message>
    <message>
        <source>The row has no path. Fill it in, or remove the row.</source>
        <translation>该行没有路径。请填写或删除该行。</translation>
    </message>
    <message>
        <source>genes-in must be rows or columns, not &quot;%1&quot;. Correct it.</source>
        <translation>genes-in 必须为 rows 或 columns，而不是“%1”。请更正。</translation>
    </message>
    <message>
        <source>This is not a sample sheet, which has a row for each sample. Name two of its columns sample and path.</source>
        <translation>这不是样本表（每个样本一行）。请将其中两列命名为 sample 和 path。</translation>
    </message>
    <message>
        <source>The sample &quot;%1&quot; is listed twice. Give each its own name.</source>
        <translation>样本“%1”出现了两次。请分别命名。</translation>
    </message>
    <message>
        <source>A quotation mark is never closed. Remove it, or get the whole file if it is cut off.</source>
        <translation>有引号未闭合。请将其删除；若文件不完整，请获取完整文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read as a whole number or as a fraction. Save the table as comma-separated CSV with decimal points and no thousands separators.</source>
        <translation>“%1”既可读作整数也可读作小数。请将表格保存为逗号分隔的 CSV，使用小数点且不带千位分隔符。</translation>
    </message>
    <message>
        <source>Column %1 is empty. Fill it in, or get the whole file if it is cut off.</source>
        <translation>第 %1 列为空。请填写；若文件不完整，请获取完整文件。</translation>
    </message>
    <message>
        <source>Column %1 holds &quot;%2&quot; where a number is needed. Correct it, or remove that row or column.</source>
        <translation>第 %1 列应为数字，却是“%2”。请更正，或删除该行或该列。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>This is not a table of counts, which has names in its first row and column and numbers elsewhere. Open such a table, or a Space Ranger folder.</source>
        <translation>这不是计数表（首行和首列为名称，其余为数字）。请打开此类表格或 Space Ranger 文件夹。</translation>
    </message>
    <message>
        <source>A column has no name in the header. Name it or remove it.</source>
        <translation>有一列在表头中没有名称。请命名或删除。</translation>
    </message>
    <message>
        <source>The row has more cells than the header has names. Remove the extra cells.</source>
        <translation>该行的单元格多于表头列名。请删除多余的单元格。</translation>
    </message>
    <message>
        <source>%1 is too large for a value. Correct it.</source>
        <translation>数值 %1 过大。请更正。</translation>
    </message>
    <message>
        <source>The row &quot;%1&quot; was left out.</source>
        <translation>已略去“%1”行。</translation>
    </message>
    <message>
        <source>Rows left out for not being their model&apos;s default entry: %1.</source>
        <translation>因不是其模型的默认条目而略去的行：%1。</translation>
    </message>
    <message>
        <source>The values were log2(TPM + 0.001), and have been turned into log2(TPM + 1).</source>
        <translation>数值原为 log2(TPM + 0.001)，已转换为 log2(TPM + 1)。</translation>
    </message>
    <message>
        <source>The workbook is damaged. Save it again, or save its sheet as CSV.</source>
        <translation>工作簿已损坏。请重新保存，或将工作表保存为 CSV。</translation>
    </message>
    <message>
        <source>Of the workbook&apos;s sheets, only &quot;%1&quot; was read.</source>
        <translation>仅读取了工作簿中的工作表“%1”。</translation>
    </message>
    <message>
        <source>No columns of positions were found. Put the spot&apos;s id first, and name two columns x and y.</source>
        <translation>未找到位置列。请将点位 ID 放在首列，并将两列命名为 x 和 y。</translation>
    </message>
    <message>
        <source>%1 is too large for a position. Correct it.</source>
        <translation>位置值 %1 过大。请更正。</translation>
    </message>
    <message>
        <source>The row has no id. Fill it in, or remove the row.</source>
        <translation>该行没有 ID。请填写或删除该行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has another position. Give one row for each spot, of one sample.</source>
        <translation>“%1”已有另一位置。请只提供一个样本，每个点位一行。</translation>
    </message>
    <message>
        <source>The table lists no positions. Check that it was saved completely.</source>
        <translation>表格中没有位置。请检查是否完整保存。</translation>
    </message>
    <message>
        <source>The file is cut off or damaged. Copy it again from Space Ranger&apos;s output.</source>
        <translation>文件不完整或已损坏。请从 Space Ranger 输出中重新复制。</translation>
    </message>
    <message>
        <source>The image is not shown, because its scale is not known. Copy scalefactors_json.json into the spatial folder, give the image scale, or use File &gt; Attach a scan.</source>
        <translation>图像比例未知，因此未显示。请将 scalefactors_json.json 复制到 spatial 文件夹、指定图像比例，或使用“文件 &gt; 关联扫描图”。</translation>
    </message>
    <message>
        <source>There is only a low-resolution image. For a sharper one, use File &gt; Attach a scan, or copy tissue_hires_image.png into the spatial folder.</source>
        <translation>只有低分辨率图像。如需更清晰的图像，请使用“文件 &gt; 关联扫描图”，或将 tissue_hires_image.png 复制到 spatial 文件夹。</translation>
    </message>
    <message>
        <source>Spots that fall outside the image: %1 of %2. Check that the image belongs to this sample, and its scale.</source>
        <translation>落在图像之外的点位：%1 / %2。请检查图像是否属于此样本及其比例。</translation>
    </message>
    <message>
        <source>The image was resized. It is placed at a scale of %1, on the assumption that it shows exactly the array. If the spots miss the tissue, give the image scale.</source>
        <translation>图像曾被缩放。现假定它恰好覆盖芯片阵列，按比例 %1 放置。若点位偏离组织，请指定图像比例。</translation>
    </message>
    <message>
        <source>%1 is not shown, because the spots do not fit on it. If it was resized, give the image scale, or use File &gt; Attach a scan and align it.</source>
        <translation>点位超出 %1 的范围，因此未显示该图像。若它曾被缩放，请指定图像比例，或使用“文件 &gt; 关联扫描图”并对齐。</translation>
    </message>
    <message>
        <source>An image needs the positions of the spots of one section. Give those as well.</source>
        <translation>图像需要一张切片的点位位置。请一并提供。</translation>
    </message>
    <message>
        <source>Reading the positions</source>
        <translation>正在读取位置</translation>
    </message>
    <message>
        <source>Reading the image</source>
        <translation>正在读取图像</translation>
    </message>
    <message>
        <source>The folder has no tissue image, so the spots are shown alone. To add one, use File &gt; Attach a scan.</source>
        <translation>文件夹中没有组织图像，因此仅显示点位。如需添加，请使用“文件 &gt; 关联扫描图”。</translation>
    </message>
    <message>
        <source>The file cannot be written (%1). Free some space, or choose another folder.</source>
        <translation>无法写入文件（%1）。请释放空间，或另选文件夹。</translation>
    </message>
    <message>
        <source>How much RNA a cell of each type holds is not known, so the shares of cells are those of RNA. Add a table of factors.</source>
        <translation>各类型细胞的 RNA 含量未知，因此细胞占比即 RNA 占比。请添加因子表。</translation>
    </message>
    <message>
        <source>A signature has a row for each gene, and a column of numbers for each of 2 to 200 types. Choose such a table.</source>
        <translation>特征矩阵应每个基因一行，每种类型一列数字（2 至 200 种）。请选择此类表格。</translation>
    </message>
    <message>
        <source>No value of the signature is above %L1, so they look like logarithms, and unmixing needs linear values.</source>
        <translation>特征矩阵中没有大于 %L1 的值，看起来是对数值，而解混需要线性值。</translation>
    </message>
    <message>
        <source>Logarithms are taken to be of 1 + x, and are undone.</source>
        <translation>对数按 1 + x 的对数处理，并予以还原。</translation>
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
        <translation>非对数</translation>
    </message>
    <message>
        <source>Ask if unclear</source>
        <translation>不明确时询问</translation>
    </message>
    <message>
        <source>A value of &quot;%1&quot; is missing or negative. A signature holds linear expression, such as TPM.</source>
        <translation>“%1”有缺失值或负值。特征矩阵应为线性表达值，如 TPM。</translation>
    </message>
    <message>
        <source>Only %1 of its %2 genes are in the samples. It has names such as %3, and they have %4. Use the same kind of gene names in both.</source>
        <translation>其 %2 个基因中只有 %1 个在样本中。它的名称形如 %3，而样本的形如 %4。请使用同一种基因命名。</translation>
    </message>
    <message>
        <source>The signature lists some genes more than once, and each of their rows counts.</source>
        <translation>特征矩阵中有些基因重复出现，每一行都会计入。</translation>
    </message>
    <message>
        <source>These groups have no marker in the samples, so their shares mean nothing: %1.</source>
        <translation>以下组在样本中没有标志基因，其占比无意义：%1。</translation>
    </message>
    <message>
        <source>It is not clear which columns hold the clusters and the subjects. Choose both, or open one table for each subject.</source>
        <translation>无法确定哪些列是簇和受试者。请选择这两列，或为每位受试者打开一个表格。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one cluster. For its subtypes, cluster its cells and find signatures on those alone.</source>
        <translation>“%1”只是一个簇。如需其亚型，请对其细胞聚类，并仅对这些细胞构建特征矩阵。</translation>
    </message>
    <message>
        <source>The edit &quot;%1&quot; is not understood. Write merge=A+B or split=A, with these groups: %2.</source>
        <translation>无法理解编辑“%1”。请写成 merge=A+B 或 split=A，可用的组：%2。</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>成分</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>因子</translation>
    </message>
    <message>
        <source>How often clusters were joined</source>
        <translation>各簇被合并的频率</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>No gene is highest in the same group across the subjects. Choose clusters that differ more.</source>
        <translation>没有基因在各受试者的同一组中均为最高。请选择差异更大的簇。</translation>
    </message>
    <message>
        <source>These groups have fewer than %1 markers, and one with none cannot be unmixed: %2.</source>
        <translation>以下组的标志基因少于 %1 个，没有标志基因的组无法解混：%2。</translation>
    </message>
    <message>
        <source>Signature, with a condition number of %L1</source>
        <translation>特征矩阵，条件数为 %L1</translation>
    </message>
    <message>
        <source>Signature markers</source>
        <translation>特征矩阵的标志基因</translation>
    </message>
    <message>
        <source>Each group&apos;s size and markers</source>
        <translation>各组的大小和标志基因</translation>
    </message>
    <message>
        <source>Markers in each group and subject</source>
        <translation>各组和各受试者中的标志基因</translation>
    </message>
    <message>
        <source>All clusters fall into one group, and a signature takes two. Keep the clusters as they are.</source>
        <translation>所有簇都归入了一组，而特征矩阵至少需要两组。请保持各簇不变。</translation>
    </message>
    <message>
        <source>Each cluster&apos;s group</source>
        <translation>各簇所属的组</translation>
    </message>
    <message>
        <source>Set aside: too few subjects have enough of its cells.</source>
        <translation>已搁置：拥有足够该簇细胞的受试者太少。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>组</translation>
    </message>
    <message>
        <source>a signature</source>
        <translation>特征矩阵</translation>
    </message>
    <message>
        <source>Pooling the cells</source>
        <translation>正在汇总细胞</translation>
    </message>
    <message>
        <source>These clusters are set aside, since fewer than %1 subjects have %2 of their cells: %3.</source>
        <translation>以下簇已搁置，因为拥有其 %2 个细胞的受试者少于 %1 位：%3。</translation>
    </message>
    <message>
        <source>%1 That leaves fewer than two. Choose larger clusters.</source>
        <translation>%1 剩余不足两个。请选择更大的簇。</translation>
    </message>
    <message>
        <source>With fewer than three subjects the clusters are kept as they are, and the markers may not hold in other people.</source>
        <translation>受试者少于三位，各簇保持不变，且标志基因可能不适用于其他人。</translation>
    </message>
    <message>
        <source>Factorising the tensor</source>
        <translation>正在分解张量</translation>
    </message>
    <message>
        <source>Choosing the markers</source>
        <translation>正在选择标志基因</translation>
    </message>
    <message>
        <source>Signatures of %1</source>
        <translation>%1 的特征矩阵</translation>
    </message>
    <message>
        <source>Find signatures</source>
        <translation>构建特征矩阵</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Joins clusters that are too alike to unmix, and finds the genes that mark each group in every subject.</source>
        <translation>合并过于相似而无法解混的簇，并找出在每位受试者中都能标志各组的基因。</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>The column of cell types or clusters.</source>
        <translation>细胞类型或簇所在的列。</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>受试者</translation>
    </message>
    <message>
        <source>The column of donors or patients.</source>
        <translation>供体或患者所在的列。</translation>
    </message>
    <message>
        <source>Keep the clusters</source>
        <translation>保持各簇不变</translation>
    </message>
    <message>
        <source>Takes each cluster as a group, and joins none.</source>
        <translation>每个簇作为一组，不作合并。</translation>
    </message>
    <message>
        <source>Markers a group</source>
        <translation>每组标志基因数</translation>
    </message>
    <message>
        <source>The criteria are relaxed until so many genes pass.</source>
        <translation>逐步放宽标准，直到有这么多基因通过。</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>初始化次数</translation>
    </message>
    <message>
        <source>More give steadier groups, and take longer.</source>
        <translation>越多分组越稳定，耗时也越长。</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>merge=A+B joins two groups, and split=A takes one apart into its clusters.</source>
        <translation>merge=A+B 合并两组，split=A 将一组拆回各簇。</translation>
    </message>
    <message>
        <source>It has %1 clusters in %2 subjects, and their product may be at most %L3. Choose fewer of either.</source>
        <translation>其中有 %1 个簇、%2 位受试者，两者乘积不得超过 %L3。请减少其中之一。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood. Write COLUMN=GROUP;GROUP, with a column of known shares and these groups: %2.</source>
        <translation>无法理解“%1”。请写成 COLUMN=GROUP;GROUP，使用已知占比的列和以下组：%2。</translation>
    </message>
    <message>
        <source>It has no sample with numbers for two of the groups. Name its columns as they are: %1.</source>
        <translation>其中没有样本具有两个组的数值。请按组名命名各列：%1。</translation>
    </message>
    <message>
        <source>Estimated against known</source>
        <translation>估计值与已知值</translation>
    </message>
    <message>
        <source>unmixing</source>
        <translation>解混</translation>
    </message>
    <message>
        <source>It has more than %L1 samples. Unmixing is for bulk samples; run on fewer.</source>
        <translation>样本超过 %L1 个。解混适用于 bulk 样本；请减少样本数。</translation>
    </message>
    <message>
        <source>Matching the genes</source>
        <translation>正在匹配基因</translation>
    </message>
    <message>
        <source>The signature fits these samples poorly. They may hold types that it lacks, or come from another platform: %1.</source>
        <translation>特征矩阵对以下样本拟合不佳。它们可能含有矩阵中没有的类型，或来自其他平台：%1。</translation>
    </message>
    <message>
        <source>Working out the intervals</source>
        <translation>正在计算区间</translation>
    </message>
    <message>
        <source>Unmixed samples</source>
        <translation>已解混的样本</translation>
    </message>
    <message>
        <source>Shares of cells</source>
        <translation>细胞占比</translation>
    </message>
    <message>
        <source>Shares of RNA</source>
        <translation>RNA 占比</translation>
    </message>
    <message>
        <source>Percent, not scaled to add up</source>
        <translation>百分比（未按总和缩放）</translation>
    </message>
    <message>
        <source>How well the signature fits</source>
        <translation>特征矩阵的拟合程度</translation>
    </message>
    <message>
        <source>Share of cells</source>
        <translation>细胞占比</translation>
    </message>
    <message>
        <source>Markers found in the samples</source>
        <translation>样本中找到的标志基因</translation>
    </message>
    <message>
        <source>Unmix bulk samples</source>
        <translation>解混 bulk 样本</translation>
    </message>
    <message>
        <source>Unmix</source>
        <translation>解混</translation>
    </message>
    <message>
        <source>Estimates the share of each cell type in bulk samples, from a signature.</source>
        <translation>根据特征矩阵估计 bulk 样本中各细胞类型的占比。</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>特征矩阵</translation>
    </message>
    <message>
        <source>A result or output folder of signatures, or a table of genes by types.</source>
        <translation>特征矩阵的结果或输出文件夹，或基因 × 类型的表格。</translation>
    </message>
    <message>
        <source>A table of each type&apos;s name, and what turns its RNA into cells.</source>
        <translation>列出各类型名称及其 RNA 到细胞数换算因子的表格。</translation>
    </message>
    <message>
        <source>From the signature</source>
        <translation>取自特征矩阵</translation>
    </message>
    <message>
        <source>Known shares</source>
        <translation>已知占比</translation>
    </message>
    <message>
        <source>A table of samples by types to compare with. Annotations named as the types serve too.</source>
        <translation>用于比较的样本 × 类型表格。也可使用与类型同名的注释。</translation>
    </message>
    <message>
        <source>Pool for comparing</source>
        <translation>合并后比较</translation>
    </message>
    <message>
        <source>COLUMN=GROUP;GROUP compares several groups with one column of known shares.</source>
        <translation>COLUMN=GROUP;GROUP 将多个组与一列已知占比比较。</translation>
    </message>
    <message>
        <source>The samples hold</source>
        <translation>样本数值为</translation>
    </message>
    <message>
        <source>The signature holds</source>
        <translation>特征矩阵数值为</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not allowed for %2. Give a whole number from %3 to %4.</source>
        <translation>%2 不能为“%1”。请提供 %3 至 %4 的整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not allowed for %2. Give a number from %3 to %4.</source>
        <translation>%2 不能为“%1”。请提供 %3 至 %4 的数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not allowed for %2. Give one of: %3.</source>
        <translation>%2 不能为“%1”。请从中选择：%3。</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>请添加 %1。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>%1 has no setting called &quot;%2&quot;.</source>
        <translation>%1 没有名为“%2”的设置。</translation>
    </message>
    <message>
        <source>%1 needs the setting &quot;%2&quot; (%3). %4</source>
        <translation>%1 需要设置“%2”（%3）。%4</translation>
    </message>
    <message>
        <source>The effects cannot predict themselves. Leave them out of the features.</source>
        <translation>效应不能用来预测自身。请将其从特征中去掉。</translation>
    </message>
    <message>
        <source>Lines that %1 lacks, and that count as average there: %2.</source>
        <translation>%1 中缺少、按平均值处理的细胞系：%2。</translation>
    </message>
    <message>
        <source>Rows that repeat a model, and are left out so that no fold sees its own test: %1.</source>
        <translation>因模型重复而略去的行（以免任一折见到自己的测试数据）：%1。</translation>
    </message>
    <message>
        <source>Lines left out for having no effect for this gene: %1.</source>
        <translation>因没有此基因的效应而略去的细胞系：%1。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Clusters of correlated features</source>
        <translation>相关特征簇</translation>
    </message>
    <message>
        <source>Reading the effects</source>
        <translation>正在读取效应</translation>
    </message>
    <message>
        <source>It has no effects for &quot;%1&quot;. Name one of its genes, such as: %2.</source>
        <translation>其中没有“%1”的效应。请指定其中的基因，如：%2。</translation>
    </message>
    <message>
        <source>%1 needs effects that differ, in at least %2 lines that have features too. It has %3 lines. Choose another gene.</source>
        <translation>%1 需要在至少 %2 个同时具有特征的细胞系中有不同的效应，现有 %3 个细胞系。请另选基因。</translation>
    </message>
    <message>
        <source>Reading the features</source>
        <translation>正在读取特征</translation>
    </message>
    <message>
        <source>Growing the forests</source>
        <translation>正在构建随机森林</translation>
    </message>
    <message>
        <source>The forest predicts %1 no better than chance, so its importances mean little. Look at the single correlations.</source>
        <translation>随机森林对 %1 的预测不优于随机，其重要性意义不大。请查看各项相关性。</translation>
    </message>
    <message>
        <source>Biomarkers of %1 (r = %L2 out of fold)</source>
        <translation>%1 的生物标志物（折外 r = %L2）</translation>
    </message>
    <message>
        <source>Predictions out of fold</source>
        <translation>折外预测</translation>
    </message>
    <message>
        <source>Dependencies by selectivity</source>
        <translation>按选择性排列的依赖性</translation>
    </message>
    <message>
        <source>Accuracy out of fold</source>
        <translation>折外准确度</translation>
    </message>
    <message>
        <source>Find biomarkers of a dependency</source>
        <translation>查找依赖性的生物标志物</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Ranks CRISPR dependencies by how selective they are, and predicts one from the lines&apos; expression, mutations and other features.</source>
        <translation>按选择性对 CRISPR 依赖性排序，并根据细胞系的表达、突变等特征预测其中一项。</translation>
    </message>
    <message>
        <source>Gene effects</source>
        <translation>基因效应</translation>
    </message>
    <message>
        <source>A table of lines and genes, such as DepMap&apos;s CRISPRGeneEffect.csv.</source>
        <translation>细胞系与基因的表格，如 DepMap 的 CRISPRGeneEffect.csv。</translation>
    </message>
    <message>
        <source>Dependency</source>
        <translation>依赖性</translation>
    </message>
    <message>
        <source>The gene whose effect is predicted.</source>
        <translation>要预测其效应的基因。</translation>
    </message>
    <message>
        <source>The most selective</source>
        <translation>选择性最高者</translation>
    </message>
    <message>
        <source>Further features</source>
        <translation>其他特征</translation>
    </message>
    <message>
        <source>Tables of mutations, copy numbers or labels for the same lines.</source>
        <translation>同一批细胞系的突变、拷贝数或标签表。</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>谱系</translation>
    </message>
    <message>
        <source>It is a feature too, and colours the plots.</source>
        <translation>也作为特征，并用于图表着色。</translation>
    </message>
    <message>
        <source>Also plot</source>
        <translation>同时绘制</translation>
    </message>
    <message>
        <source>Genes, separated by semicolons, whose further features can be plotted even if they are not among the leading ones.</source>
        <translation>以分号分隔的基因，其他特征即使排名不靠前也可绘制。</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Each line is predicted by a forest that has not seen its fold.</source>
        <translation>每个细胞系由未见过其所在折的随机森林预测。</translation>
    </message>
    <message>
        <source>Features kept</source>
        <translation>保留特征数</translation>
    </message>
    <message>
        <source>Those that follow the effect best, chosen afresh in each fold.</source>
        <translation>与效应最相关的特征，每折重新选择。</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树的数量</translation>
    </message>
    <message>
        <source>Raising it steadies the importances.</source>
        <translation>调高可使重要性更稳定。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is empty for &quot;%2&quot;, whose labels are to be carried over. Put the labelled data set first, or add its labels.</source>
        <translation>需要迁移“%2”的标签，但其“%1”列为空。请将带标签的数据集放在首位，或为其添加标签。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has more than %2 clusters. Choose a coarser one.</source>
        <translation>“%1”列超过 %2 个簇。请选择更粗的分类。</translation>
    </message>
    <message>
        <source>Cluster %1</source>
        <translation>簇 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no labels, so its clusters stand in for them.</source>
        <translation>“%1”没有标签，以其簇代替。</translation>
    </message>
    <message>
        <source>Removed axis %1</source>
        <translation>已移除的轴 %1</translation>
    </message>
    <message>
        <source>Only %1 samples of &quot;%2&quot; are in a mutual pair, so the two sides seem to share few lineages.</source>
        <translation>“%2”中只有 %1 个样本构成互近邻对，两侧的共同谱系似乎很少。</translation>
    </message>
    <message>
        <source>Removed axes and their genes</source>
        <translation>已移除的轴及其基因</translation>
    </message>
    <message>
        <source>Loadings on the removed axes</source>
        <translation>已移除轴上的载荷</translation>
    </message>
    <message>
        <source>Mutual pairs</source>
        <translation>互近邻对</translation>
    </message>
    <message>
        <source>Calling, judging and mapping</source>
        <translation>正在判定、评估和降维</translation>
    </message>
    <message>
        <source>The fit diverged, so there is no result. Check the values for outliers, or try another seed.</source>
        <translation>拟合发散，没有结果。请检查数值中的离群值，或换一个种子。</translation>
    </message>
    <message>
        <source>Asking the model</source>
        <translation>正在查询模型</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Reading the values</source>
        <translation>正在读取数值</translation>
    </message>
    <message>
        <source>The model was fitted to raw counts, and these values are not. Give the raw counts.</source>
        <translation>模型是用原始计数拟合的，而这些数值不是。请提供原始计数。</translation>
    </message>
    <message>
        <source>The model was fitted to normalised values, and these are raw counts. Give values such as log2(TPM + 1).</source>
        <translation>模型是用归一化值拟合的，而这些是原始计数。请提供 log2(TPM + 1) 之类的值。</translation>
    </message>
    <message>
        <source>%1, added</source>
        <translation>%1（新增）</translation>
    </message>
    <message>
        <source>Fitting the model</source>
        <translation>正在拟合模型</translation>
    </message>
    <message>
        <source>Added to %1</source>
        <translation>已添加到 %1</translation>
    </message>
    <message>
        <source>Finding the main differences</source>
        <translation>正在查找主要差异</translation>
    </message>
    <message>
        <source>Aligned with %1</source>
        <translation>已与 %1 对齐</translation>
    </message>
    <message>
        <source>Reading the further matrices</source>
        <translation>正在读取其他矩阵</translation>
    </message>
    <message>
        <source>Matching neighbours</source>
        <translation>正在匹配近邻</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; needs the network of Celligner 2. Choose that method (--method vae).</source>
        <translation>设置“%1”需要 Celligner 2 的网络。请选择该方法（--method vae）。</translation>
    </message>
    <message>
        <source>Only the network of Celligner 2 can be asked. Align again with that method.</source>
        <translation>只能查询 Celligner 2 的网络。请用该方法重新对齐。</translation>
    </message>
    <message>
        <source>Ask about groups of</source>
        <translation>查询的分组依据</translation>
    </message>
    <message>
        <source>The column, or the selection, that holds the samples to ask about.</source>
        <translation>包含待查询样本的列或选区。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>查询对象</translation>
    </message>
    <message>
        <source>A group of that column.</source>
        <translation>该列中的一个组。</translation>
    </message>
    <message>
        <source>The models with the commonest call</source>
        <translation>具有最常见判定的模型</translation>
    </message>
    <message>
        <source>Or about these</source>
        <translation>或查询这些样本</translation>
    </message>
    <message>
        <source>The ids of samples, separated by semicolons.</source>
        <translation>样本 ID，以分号分隔。</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Another group, for the genes that differ.</source>
        <translation>另一个组，用于查找差异基因。</translation>
    </message>
    <message>
        <source>Themselves in the other data set</source>
        <translation>其自身在另一数据集中的状态</translation>
    </message>
    <message>
        <source>As if in</source>
        <translation>假设位于</translation>
    </message>
    <message>
        <source>The name of the data set in which the samples are imagined.</source>
        <translation>假设样本所在的数据集名称。</translation>
    </message>
    <message>
        <source>The labelled one, or for its own samples the next</source>
        <translation>带标签的数据集；对其自身样本则为下一个</translation>
    </message>
    <message>
        <source>Explain the label</source>
        <translation>解释标签</translation>
    </message>
    <message>
        <source>The label whose genes are sought.</source>
        <translation>要查找其相关基因的标签。</translation>
    </message>
    <message>
        <source>Their commonest call</source>
        <translation>其最常见的判定</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The network (vae) mixes better, and can be asked about genes. Mutual neighbours (mnn) use no labels, and keep all genes.</source>
        <translation>网络（vae）混合效果更好，且可查询基因。互近邻（mnn）不使用标签，并保留所有基因。</translation>
    </message>
    <message>
        <source>Network (Celligner 2)</source>
        <translation>网络（Celligner 2）</translation>
    </message>
    <message>
        <source>Mutual neighbours (Celligner 1)</source>
        <translation>互近邻（Celligner 1）</translation>
    </message>
    <message>
        <source>Data sets</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>The column that tells tumours from models, or one study from another.</source>
        <translation>区分肿瘤与模型或不同研究的列。</translation>
    </message>
    <message>
        <source>The files that were opened</source>
        <translation>已打开的文件</translation>
    </message>
    <message>
        <source>Labelled data set</source>
        <translation>带标签的数据集</translation>
    </message>
    <message>
        <source>The one whose labels are carried over to the others, such as the tumours.</source>
        <translation>将其标签迁移到其他数据集的那一个，如肿瘤。</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>第一个</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Such as the lineage. The other data sets&apos; labels only judge the result.</source>
        <translation>如谱系。其他数据集的标签仅用于评估结果。</translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>添加到</translation>
    </message>
    <message>
        <source>An earlier result of the network, or its output folder. Its samples stay where they are.</source>
        <translation>该网络先前的结果或其输出文件夹。其中的样本位置不变。</translation>
    </message>
    <message>
        <source>Further labels</source>
        <translation>其他标签</translation>
    </message>
    <message>
        <source>Columns such as the subtype, separated by semicolons, which are carried over too.</source>
        <translation>一并迁移的列（如亚型），以分号分隔。</translation>
    </message>
    <message>
        <source>Judge by</source>
        <translation>评估依据</translation>
    </message>
    <message>
        <source>The column with the models&apos; own labels.</source>
        <translation>模型自身标签所在的列。</translation>
    </message>
    <message>
        <source>The same as the labels</source>
        <translation>与标签相同</translation>
    </message>
    <message>
        <source>Further matrices</source>
        <translation>其他矩阵</translation>
    </message>
    <message>
        <source>Such as mutations or copy numbers, which the network reads beside the expression.</source>
        <translation>如突变或拷贝数，网络会与表达量一同读取。</translation>
    </message>
    <message>
        <source>How many of the most variable to use. Left unset, the network takes 3,000 and mutual neighbours all.</source>
        <translation>使用多少个高变基因。未设置时，网络取 3,000 个，互近邻取全部。</translation>
    </message>
    <message>
        <source>Removed axes</source>
        <translation>移除的轴数</translation>
    </message>
    <message>
        <source>How many of the axes that vary more in the tumours, as immune cells do, are removed.</source>
        <translation>移除多少个在肿瘤中变异更大的轴（如免疫细胞造成的）。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Of the network&apos;s training. Left unset, there are 600, and more for many samples.</source>
        <translation>网络的训练步数。未设置时为 600，样本多时更多。</translation>
    </message>
    <message>
        <source>Align models with tumours</source>
        <translation>将模型与肿瘤对齐</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Brings cell lines or other samples together with tumours, or one study with another, and calls each by its nearest.</source>
        <translation>将细胞系等样本与肿瘤（或不同研究）整合，并按最近邻判定每个样本。</translation>
    </message>
    <message>
        <source>None of the aligned samples is &quot;%1&quot;. Ask about others.</source>
        <translation>已对齐的样本中没有“%1”。请查询其他样本。</translation>
    </message>
    <message>
        <source>The fitted model is damaged. Fit it again.</source>
        <translation>已拟合的模型已损坏。请重新拟合。</translation>
    </message>
    <message>
        <source>data set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 视为 %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>%1 as %2, against as they are</source>
        <translation>%1 视为 %2，与原状对比</translation>
    </message>
    <message>
        <source>Genes that speak for &quot;%1&quot; in %2</source>
        <translation>%2 中支持“%1”的基因</translation>
    </message>
    <message>
        <source>How the explanation adds up</source>
        <translation>解释的加和构成</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has fewer than three samples, which is too few to tell its own offset from their biology. Add more, or leave it out.</source>
        <translation>“%1”少于三个样本，不足以区分其自身偏移与生物学差异。请增加样本，或将其去掉。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has only %2 samples. Each data set is centred, so what they have in common, such as one lineage, is taken for the offset of the data set. Do not rely on their calls.</source>
        <translation>“%1”只有 %2 个样本。每个数据集都会中心化，因此其共性（如同一谱系）会被当作数据集的偏移。请勿依赖其判定。</translation>
    </message>
    <message>
        <source>There is only one data set to align. Open the tumours and the models together, or name the column that parts them (--split-by).</source>
        <translation>只有一个数据集可对齐。请同时打开肿瘤和模型，或指定区分它们的列（--split-by）。</translation>
    </message>
    <message>
        <source>At most %1 data sets and %L2 samples or cells can be aligned. Choose fewer.</source>
        <translation>最多可对齐 %1 个数据集和 %L2 个样本或细胞。请减少数量。</translation>
    </message>
    <message>
        <source>Samples or cells left out for being empty, or in no data set: %L1.</source>
        <translation>因为空或不属于任何数据集而略去的样本或细胞：%L1。</translation>
    </message>
    <message>
        <source>The samples of &quot;%1&quot; are all the same, so there is nothing to align. Check that file.</source>
        <translation>“%1”的样本完全相同，无从对齐。请检查该文件。</translation>
    </message>
    <message>
        <source>The data sets share only %1 genes that vary, and at least %2 are needed. Check that they name their genes in the same way.</source>
        <translation>各数据集仅共有 %1 个有变异的基因，至少需要 %2 个。请检查基因命名方式是否一致。</translation>
    </message>
    <message>
        <source>The data sets share only %1 genes that vary, so the alignment is rough.</source>
        <translation>各数据集仅共有 %1 个有变异的基因，对齐较粗略。</translation>
    </message>
    <message>
        <source>It lacks %1 of the model&apos;s %2 genes, and at least half are needed. Check how its genes are named, or align it with the reference afresh.</source>
        <translation>它缺少模型 %2 个基因中的 %1 个，而至少需要具备一半。请检查基因命名，或重新与参考对齐。</translation>
    </message>
    <message>
        <source>Genes of the model that the data lack, and that are masked: %1 of %2.</source>
        <translation>数据中缺少而被屏蔽的模型基因：%1 / %2。</translation>
    </message>
    <message>
        <source>Fitted model</source>
        <translation>已拟合的模型</translation>
    </message>
    <message>
        <source>No close cell</source>
        <translation>无相近细胞</translation>
    </message>
    <message>
        <source>No close tumour</source>
        <translation>无相近肿瘤</translation>
    </message>
    <message>
        <source>%L1 of %L2 samples resemble nothing in &quot;%3&quot;, so the two sides seem to share few lineages.</source>
        <translation>%L2 个样本中有 %L1 个与“%3”中的样本均不相似，两侧的共同谱系似乎很少。</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Nearest labelled samples of each model</source>
        <translation>各模型最近的带标签样本</translation>
    </message>
    <message>
        <source>Best models for each type</source>
        <translation>各类型的最佳模型</translation>
    </message>
    <message>
        <source>The two sides share few lineages: %L1 of %L2 samples have a label that &quot;%3&quot; lacks (%4). They cannot be called right, and they make the others&apos; calls worse.</source>
        <translation>两侧的共同谱系很少：%L2 个样本中有 %L1 个带有“%3”所没有的标签（%4）。它们无法被正确判定，还会影响其他样本的判定。</translation>
    </message>
    <message>
        <source>%L1 of %L2 samples have a label that &quot;%3&quot; lacks (%4), so they cannot be called right.</source>
        <translation>%L2 个样本中有 %L1 个带有“%3”所没有的标签（%4），因此无法被正确判定。</translation>
    </message>
    <message>
        <source>Labelled samples (rows) as their neighbours call them</source>
        <translation>带标签样本（行）与其近邻的判定</translation>
    </message>
    <message>
        <source>Own labels (rows) against calls</source>
        <translation>自身标签（行）与判定</translation>
    </message>
    <message>
        <source>scIB metrics (1 is best)</source>
        <translation>scIB 指标（1 为最佳）</translation>
    </message>
    <message>
        <source>Aligned coordinates</source>
        <translation>对齐后的坐标</translation>
    </message>
    <message>
        <source>The saved model&apos;s samples</source>
        <translation>已保存模型的样本</translation>
    </message>
    <message>
        <source>Before alignment</source>
        <translation>对齐前</translation>
    </message>
    <message>
        <source>After alignment</source>
        <translation>对齐后</translation>
    </message>
    <message>
        <source>Finding the top genes</source>
        <translation>正在查找代表基因</translation>
    </message>
    <message>
        <source>Scoring doublets</source>
        <translation>正在计算双细胞得分</translation>
    </message>
    <message>
        <source>The values are not raw counts, so they were not normalised again and doublets were not scored.</source>
        <translation>数值不是原始计数，因此未再次归一化，也未计算双细胞得分。</translation>
    </message>
    <message>
        <source>Doublet score</source>
        <translation>双细胞得分</translation>
    </message>
    <message>
        <source>Cells left out as likely doublets: %1.</source>
        <translation>因疑似双细胞而略去的细胞：%1。</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>正在查找近邻</translation>
    </message>
    <message>
        <source>UMAP</source>
        <translation>UMAP</translation>
    </message>
    <message>
        <source>UMAP in 3D</source>
        <translation>三维 UMAP</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Earlier edits of these clusters cannot be changed. Undo them, or cluster again.</source>
        <translation>无法更改这些簇先前的编辑。请撤销，或重新聚类。</translation>
    </message>
    <message>
        <source>Cluster cells</source>
        <translation>细胞聚类</translation>
    </message>
    <message>
        <source>Leiden and UMAP</source>
        <translation>Leiden 和 UMAP</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Leaves out poor cells, groups the others by their expression, lays them out on a map, and finds each cluster&apos;s top genes.</source>
        <translation>去除低质量细胞，按表达将其余细胞分组，生成降维图，并找出各簇的代表基因。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Raising it gives more and smaller clusters.</source>
        <translation>调高会得到更多、更小的簇。</translation>
    </message>
    <message>
        <source>Fewest genes</source>
        <translation>最少基因数</translation>
    </message>
    <message>
        <source>Cells with fewer are left out. Left unset, only those far below the rest are.</source>
        <translation>基因数更少的细胞将被略去。未设置时，仅略去远低于其余细胞者。</translation>
    </message>
    <message>
        <source>Most mitochondrial</source>
        <translation>线粒体比例上限</translation>
    </message>
    <message>
        <source>Cells with a higher percentage of such counts are left out. Left unset, it is 20, or more if that is usual here.</source>
        <translation>此类计数百分比更高的细胞将被略去。未设置时为 20；若本数据普遍偏高则相应提高。</translation>
    </message>
    <message>
        <source>Highest doublet score</source>
        <translation>双细胞得分上限</translation>
    </message>
    <message>
        <source>Cells that score higher are left out; 0.3 is a fair limit. At 1, all are kept.</source>
        <translation>得分更高的细胞将被略去；0.3 较为合适。设为 1 则全部保留。</translation>
    </message>
    <message>
        <source>More keep finer differences, and more noise.</source>
        <translation>越多保留的差异越细，噪声也越多。</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近邻数</translation>
    </message>
    <message>
        <source>Raising it favours broad groups over rare ones.</source>
        <translation>调高会偏向大群体而非稀有群体。</translation>
    </message>
    <message>
        <source>Made in order: merge=1+2 joins clusters, and split=3 clusters the cells of one again.</source>
        <translation>按顺序执行：merge=1+2 合并簇，split=3 对某簇的细胞重新聚类。</translation>
    </message>
    <message>
        <source>There is no cluster &quot;%1&quot;. Name one of these: %2.</source>
        <translation>没有簇“%1”。请从中指定：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an edit of clusters. Write merge=1+2 or split=3.</source>
        <translation>“%1”不是有效的簇编辑。请写成 merge=1+2 或 split=3。</translation>
    </message>
    <message>
        <source>Cluster %1 has fewer than %2 cells, too few to split.</source>
        <translation>簇 %1 少于 %2 个细胞，无法拆分。</translation>
    </message>
    <message>
        <source>Cells left out for having fewer than %L1 genes: %2.</source>
        <translation>因基因数少于 %L1 而略去的细胞：%2。</translation>
    </message>
    <message>
        <source>Cells left out for being over %L1% mitochondrial: %2.</source>
        <translation>因线粒体比例超过 %L1% 而略去的细胞：%2。</translation>
    </message>
    <message>
        <source>Clusters and their top genes</source>
        <translation>簇及其代表基因</translation>
    </message>
    <message>
        <source>Top genes of each cluster</source>
        <translation>各簇的代表基因</translation>
    </message>
    <message>
        <source>A column of technical batches, such as the protocol. Differences between them are taken out.</source>
        <translation>技术批次（如实验方案）所在的列。批次间差异将被去除。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>How many of the most variable genes to use. More show finer differences, and more noise.</source>
        <translation>使用多少个高变基因。越多显示的差异越细，噪声也越多。</translation>
    </message>
    <message>
        <source>Fewer than three genes differ between these cells, so there is nothing to map. Check that the right matrix was opened.</source>
        <translation>这些细胞间有差异的基因少于三个，无法降维。请检查打开的矩阵是否正确。</translation>
    </message>
    <message>
        <source>Only %1 cells are left to work with, and at least %2 are needed. Choose more cells, or loosen the quality limits.</source>
        <translation>仅剩 %1 个细胞可用，至少需要 %2 个。请选择更多细胞，或放宽质控阈值。</translation>
    </message>
    <message>
        <source>Cells left out for having no counts: %1.</source>
        <translation>因没有计数而略去的细胞：%1。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has %2 values, too many for batches. Choose one that many cells share.</source>
        <translation>“%1”列有 %2 个取值，作为批次过多。请选择许多细胞共用取值的列。</translation>
    </message>
    <message>
        <source>Its values are scaled (some are negative), but %1 needs raw counts.</source>
        <translation>其数值已标准化（部分为负），但%1需要原始计数。</translation>
    </message>
    <message>
        <source>Its values are normalised (not whole numbers), but %1 needs raw counts.</source>
        <translation>其数值已归一化（非整数），但%1需要原始计数。</translation>
    </message>
    <message>
        <source>Open the raw counts, such as a filtered_feature_bc_matrix or the layer that holds them.</source>
        <translation>请打开原始计数，如 filtered_feature_bc_matrix 或存放原始计数的数据层。</translation>
    </message>
    <message>
        <source>Its values are scaled or logged (some are negative), but %1 needs amounts. Open the counts, or normalised values.</source>
        <translation>其数值已标准化或取对数（部分为负），但%1需要表达量。请打开计数或归一化值。</translation>
    </message>
    <message>
        <source>Cells or samples left out for having no &quot;%1&quot;: %L2.</source>
        <translation>因没有“%1”而略去的细胞或样本：%L2。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is empty for these cells. Choose another.</source>
        <translation>这些细胞的“%1”列为空。请另选一列。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has only one cluster, and markers tell clusters apart. Choose another.</source>
        <translation>“%1”列只有一个簇，而标志基因用于区分不同的簇。请另选一列。</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>A and B are both &quot;%1&quot;. Choose two different groups.</source>
        <translation>A 和 B 都是“%1”。请选择两个不同的组。</translation>
    </message>
    <message>
        <source>No group of &quot;%1&quot; was chosen, so B is all the rest.</source>
        <translation>未选择“%1”中的组，因此 B 为其余全部。</translation>
    </message>
    <message>
        <source>Spots or cells that are in both groups were left out: %1.</source>
        <translation>已略去同属两组的点位或细胞：%1。</translation>
    </message>
    <message>
        <source>Each group needs at least %1 spots or cells that are not in the other (%2: %3; %4: %5). Choose larger groups.</source>
        <translation>每组至少需要 %1 个不属于另一组的点位或细胞（%2：%3；%4：%5）。请选择更大的组。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has %2 values, and the limit for replicates is %3. Choose the column that names the samples.</source>
        <translation>“%1”列有 %2 个取值，而重复的上限为 %3。请选择样本名称所在的列。</translation>
    </message>
    <message>
        <source>%1; positive means higher in %2</source>
        <translation>%1；正值表示在 %2 中更高</translation>
    </message>
    <message>
        <source>Groups from</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>The labels that put spots or cells into groups.</source>
        <translation>用于对点位或细胞分组的标签。</translation>
    </message>
    <message>
        <source>Group A</source>
        <translation>A 组</translation>
    </message>
    <message>
        <source>Genes that are higher in this group get positive scores.</source>
        <translation>在此组中更高的基因得分为正。</translation>
    </message>
    <message>
        <source>Group B</source>
        <translation>B 组</translation>
    </message>
    <message>
        <source>The group to compare it with. Left unset, it is all the rest, labelled or not.</source>
        <translation>与之比较的组。未设置时为其余全部，无论有无标签。</translation>
    </message>
    <message>
        <source>All the rest</source>
        <translation>其余全部</translation>
    </message>
    <message>
        <source>Group B from</source>
        <translation>B 组来源</translation>
    </message>
    <message>
        <source>Other labels to take group B from. Spots or cells in both groups are left out.</source>
        <translation>用于选取 B 组的其他标签。同属两组的点位或细胞将被略去。</translation>
    </message>
    <message>
        <source>The same as A</source>
        <translation>与 A 相同</translation>
    </message>
    <message>
        <source>Replicates</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Compare groups</source>
        <translation>组间比较</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Tests every gene for a difference between two groups of spots or cells.</source>
        <translation>检验每个基因在两组点位或细胞间的差异。</translation>
    </message>
    <message>
        <source>The list &quot;%1&quot; has more than %2 genes. Give a shorter one.</source>
        <translation>列表“%1”超过 %2 个基因。请提供较短的列表。</translation>
    </message>
    <message>
        <source>No list here has two genes that are in the data. Check the names and the species.</source>
        <translation>没有任何列表含两个存在于数据中的基因。请检查名称和物种。</translation>
    </message>
    <message>
        <source>Orienting the map</source>
        <translation>正在调整降维图方向</translation>
    </message>
    <message>
        <source>Following the paths</source>
        <translation>正在追踪路径</translation>
    </message>
    <message>
        <source>Scoring disruption</source>
        <translation>正在计算失调得分</translation>
    </message>
    <message>
        <source>Measuring coordination</source>
        <translation>正在测量协同性</translation>
    </message>
    <message>
        <source>Coordination of gene lists</source>
        <translation>基因列表的协同性</translation>
    </message>
    <message>
        <source>Decipher map</source>
        <translation>Decipher 降维图</translation>
    </message>
    <message>
        <source>Genes of each axis</source>
        <translation>各轴的基因</translation>
    </message>
    <message>
        <source>Labels that go with each axis</source>
        <translation>与各轴相关的标签</translation>
    </message>
    <message>
        <source>Ordering and divergence</source>
        <translation>有序性与分歧度</translation>
    </message>
    <message>
        <source>&quot;%1&quot; crosses a gap with no cells, so the order across it is a guess.</source>
        <translation>“%1”穿过没有细胞的空隙，跨越该处的顺序仅为推测。</translation>
    </message>
    <message>
        <source>Points of the paths</source>
        <translation>路径上的点</translation>
    </message>
    <message>
        <source>Pseudotime of each cell</source>
        <translation>各细胞的拟时间</translation>
    </message>
    <message>
        <source>Pseudotime</source>
        <translation>拟时间</translation>
    </message>
    <message>
        <source>Genes along the paths</source>
        <translation>沿路径的基因</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; have too few cells at the same times to be compared.</source>
        <translation>“%1”和“%2”在相同时间上的细胞太少，无法比较。</translation>
    </message>
    <message>
        <source>Disrupted genes</source>
        <translation>失调基因</translation>
    </message>
    <message>
        <source>Basic shapes of the gene curves</source>
        <translation>基因曲线的基本形状</translation>
    </message>
    <message>
        <source>Decipher</source>
        <translation>Decipher</translation>
    </message>
    <message>
        <source>Some barcodes occur in several samples, so they cannot be paired with one ATAC file. Give each cell an id of its own in both.</source>
        <translation>部分条形码出现在多个样本中，无法与一个 ATAC 文件配对。请在两边为每个细胞指定唯一 ID。</translation>
    </message>
    <message>
        <source>Its barcodes match only %1 of the cells, which have ids such as &quot;%2&quot;. Give the fragments of these cells.</source>
        <translation>其条形码仅匹配 %1 个细胞，细胞的 ID 形如“%2”。请提供这些细胞的片段。</translation>
    </message>
    <message>
        <source>Cells left out for having no ATAC counts: %L1.</source>
        <translation>因没有 ATAC 计数而略去的细胞：%L1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path. Write COLUMN=START:END, or gene=START:END for two marker genes.</source>
        <translation>“%1”不是有效路径。请写成 COLUMN=START:END；两个标志基因则写成 gene=START:END。</translation>
    </message>
    <message>
        <source>There is no cell on the map in row &quot;%1&quot;. Rows are counted from 1.</source>
        <translation>第“%1”行没有位于降维图上的细胞。行号从 1 开始。</translation>
    </message>
    <message>
        <source>Path %1</source>
        <translation>路径 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>No cell on the map is in &quot;%1&quot;. Choose another group.</source>
        <translation>降维图上没有细胞属于“%1”。请另选一组。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts where it ends. Choose an end that lies elsewhere on the map.</source>
        <translation>“%1”的起点与终点相同。请在降维图的其他位置选择终点。</translation>
    </message>
    <message>
        <source>At most %1 paths and %1 conditions can be followed at once. Choose fewer.</source>
        <translation>一次最多追踪 %1 条路径和 %1 个条件。请减少数量。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>No condition has cells at both ends of &quot;%1&quot;, so it runs through the cells of all.</source>
        <translation>没有任何条件在“%1”两端都有细胞，因此路径经过所有条件的细胞。</translation>
    </message>
    <message>
        <source>Only %1 has cells at both ends of &quot;%2&quot;.</source>
        <translation>只有 %1 在“%2”两端都有细胞。</translation>
    </message>
    <message>
        <source>The batches of &quot;%1&quot; each hold one &quot;%2&quot;, so correcting for them also takes the difference between conditions off the map. Fit again without it.</source>
        <translation>“%1”的每个批次只含一种“%2”，校正批次也会从降维图中去除条件间差异。请不作校正重新拟合。</translation>
    </message>
    <message>
        <source>Laying out a start</source>
        <translation>正在生成初始布局</translation>
    </message>
    <message>
        <source>Loss per cell</source>
        <translation>每细胞损失</translation>
    </message>
    <message>
        <source>The fit diverged, so there is no result. Lower the learning rate, or try another seed.</source>
        <translation>拟合发散，没有结果。请降低学习率，或换一个种子。</translation>
    </message>
    <message>
        <source>Stability over seeds</source>
        <translation>不同种子下的稳定性</translation>
    </message>
    <message>
        <source>Trajectories (stability %L1)</source>
        <translation>轨迹（稳定性 %L1）</translation>
    </message>
    <message>
        <source>Other seeds give other maps: their distances agree at only %L1. Trust which cells are neighbours, but not where groups lie.</source>
        <translation>不同种子得到的降维图不同：距离一致性仅为 %L1。细胞的近邻关系可信，但各组的位置不可信。</translation>
    </message>
    <message>
        <source>Trajectories</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Reading the chromatin</source>
        <translation>正在读取染色质数据</translation>
    </message>
    <message>
        <source>Decipher map of the RNA alone</source>
        <translation>仅基于 RNA 的 Decipher 降维图</translation>
    </message>
    <message>
        <source>UMAP beside Decipher</source>
        <translation>与 Decipher 对照的 UMAP</translation>
    </message>
    <message>
        <source>Principal components beside Decipher</source>
        <translation>与 Decipher 对照的主成分</translation>
    </message>
    <message>
        <source>Map trajectories</source>
        <translation>构建轨迹</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>降维图</translation>
    </message>
    <message>
        <source>Lays cells out on a map that can be decoded, follows paths through it, and finds the genes that differ between them.</source>
        <translation>将细胞排布在可解码的降维图上，追踪其中的路径，并找出路径间的差异基因。</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Such as healthy and diseased. Each gets its own path. The model never sees it.</source>
        <translation>如健康与患病。每个条件有各自的路径。模型不会见到此信息。</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>从左到右</translation>
    </message>
    <message>
        <source>A column, such as the stage or the day, that the first axis is turned to follow.</source>
        <translation>旋转第一轴使其跟随的列，如分期或天数。</translation>
    </message>
    <message>
        <source>As fitted</source>
        <translation>保持拟合结果</translation>
    </message>
    <message>
        <source>Paired ATAC</source>
        <translation>配对 ATAC</translation>
    </message>
    <message>
        <source>The same cells&apos; fragments, or a matrix with their peaks. The map is then shared by both.</source>
        <translation>同一批细胞的片段或峰矩阵。两者将共用降维图。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>A sharp start keeps cell types apart. A continuous one suits a single gradual process.</source>
        <translation>“分明”的起始布局使细胞类型彼此分开，“连续”则适合单一的渐变过程。</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>分明</translation>
    </message>
    <message>
        <source>Continuous</source>
        <translation>连续</translation>
    </message>
    <message>
        <source>Bottom to top</source>
        <translation>从下到上</translation>
    </message>
    <message>
        <source>A column that the second axis is turned to follow.</source>
        <translation>旋转第二轴使其跟随的列。</translation>
    </message>
    <message>
        <source>The condition, if there are two</source>
        <translation>条件（若恰有两个）</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>COLUMN=START:END between two groups, or gene=START:END between two marker genes. In the window, paths can also be clicked or drawn.</source>
        <translation>两组之间用 COLUMN=START:END，两个标志基因之间用 gene=START:END。在窗口中也可点选或绘制路径。</translation>
    </message>
    <message>
        <source>Coordination of</source>
        <translation>协同性对象</translation>
    </message>
    <message>
        <source>Gene lists, such as transcription factors, whose correlations are compared between paths.</source>
        <translation>基因列表（如转录因子），将比较其相关性在各路径间的差异。</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>拟合次数</translation>
    </message>
    <message>
        <source>The first is kept. The others, with other seeds, tell how stable its map is.</source>
        <translation>保留第一次。其余使用不同种子，用于评估降维图的稳定性。</translation>
    </message>
    <message>
        <source>Weight of the prior</source>
        <translation>先验权重</translation>
    </message>
    <message>
        <source>Raising it packs the map tighter and blurs small branches.</source>
        <translation>调高会使降维图更紧凑，并模糊小分支。</translation>
    </message>
    <message>
        <source>Each takes 64 cells. Left unset, there are at least 1,000, and more for many cells.</source>
        <translation>每步取 64 个细胞。未设置时至少 1,000 步，细胞多时更多。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Raising it learns faster, and may make the fit diverge.</source>
        <translation>调高可加快学习，但可能使拟合发散。</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>先验</translation>
    </message>
    <message>
        <source>Counting the cells</source>
        <translation>正在统计细胞</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>相互作用</translation>
    </message>
    <message>
        <source>Samples, by %1</source>
        <translation>样本（按 %1）</translation>
    </message>
    <message>
        <source>Finding ligands and receptors</source>
        <translation>正在查找配体和受体</translation>
    </message>
    <message>
        <source>Ligand-receptor pairs</source>
        <translation>配体-受体对</translation>
    </message>
    <message>
        <source>Time course</source>
        <translation>时间序列</translation>
    </message>
    <message>
        <source>No ligand-receptor pair is raised in these types, so the prior allows every edge.</source>
        <translation>这些类型中没有升高的配体-受体对，因此先验允许所有边。</translation>
    </message>
    <message>
        <source>Scores behind the prior</source>
        <translation>先验所依据的得分</translation>
    </message>
    <message>
        <source>%1 Left unset, it is chosen from the data.</source>
        <translation>%1 未设置时根据数据选定。</translation>
    </message>
    <message>
        <source>Follow a time course</source>
        <translation>追踪时间序列</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>Fits a curve to each cell type over time, and estimates how the types go with each other. These are associations, not causes.</source>
        <translation>为各细胞类型拟合随时间变化的曲线，并估计类型间的关联。这是关联，而非因果。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Numbers, texts such as day 7, or dates.</source>
        <translation>数字、day 7 之类的文本或日期。</translation>
    </message>
    <message>
        <source>Cell type</source>
        <translation>细胞类型</translation>
    </message>
    <message>
        <source>For cells, or a table with a row for each sample and type.</source>
        <translation>适用于细胞，或每个样本和类型一行的表格。</translation>
    </message>
    <message>
        <source>Which types may act on which: a row for each target, a column for each source. Without a file, ligands and receptors decide if there are cells, and otherwise all may.</source>
        <translation>哪些类型可作用于哪些类型：每个目标一行，每个来源一列。无文件时，若有细胞数据则由配体和受体决定，否则全部允许。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>What tells apart the samples of one time.</source>
        <translation>用于区分同一时间各样本的列。</translation>
    </message>
    <message>
        <source>Second axis</source>
        <translation>第二坐标轴</translation>
    </message>
    <message>
        <source>A number to draw beside the curves, such as the tumour burden.</source>
        <translation>绘制在曲线旁的数值，如肿瘤负荷。</translation>
    </message>
    <message>
        <source>Number of cells</source>
        <translation>细胞数</translation>
    </message>
    <message>
        <source>For a table, the column with each sample&apos;s total.</source>
        <translation>表格中各样本总数所在的列。</translation>
    </message>
    <message>
        <source>Count or proportion</source>
        <translation>计数或比例</translation>
    </message>
    <message>
        <source>For a table with a row for each sample and type.</source>
        <translation>适用于每个样本和类型一行的表格。</translation>
    </message>
    <message>
        <source>Columns of types</source>
        <translation>类型所在列</translation>
    </message>
    <message>
        <source>For a table with a column for each type; separated by semicolons.</source>
        <translation>适用于每种类型一列的表格；以分号分隔。</translation>
    </message>
    <message>
        <source>All other numbers</source>
        <translation>其他所有数值列</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>The values are not abundances, and are used as they are.</source>
        <translation>数值不是丰度，按原样使用。</translation>
    </message>
    <message>
        <source>A table with the columns ligand and receptor.</source>
        <translation>含 ligand 和 receptor 列的表格。</translation>
    </message>
    <message>
        <source>Well-known pairs</source>
        <translation>常见配对</translation>
    </message>
    <message>
        <source>Allow every edge</source>
        <translation>允许所有边</translation>
    </message>
    <message>
        <source>Leaves ligands and receptors out of the prior.</source>
        <translation>先验中不考虑配体和受体。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The score, such as the number of pairs, that allows an edge. Left unset, it is the median of those above zero.</source>
        <translation>允许一条边所需的得分（如配对数）。未设置时为大于零的得分的中位数。</translation>
    </message>
    <message>
        <source>Edits of the prior</source>
        <translation>编辑先验</translation>
    </message>
    <message>
        <source>SOURCE&gt;TARGET=1 allows an edge, and =0 rules it out.</source>
        <translation>SOURCE&gt;TARGET=1 允许一条边，=0 则排除。</translation>
    </message>
    <message>
        <source>Weigh by cells</source>
        <translation>按细胞数加权</translation>
    </message>
    <message>
        <source>Lets samples with few cells count for less.</source>
        <translation>降低细胞少的样本的权重。</translation>
    </message>
    <message>
        <source>At the samples&apos; times</source>
        <translation>在样本时间点</translation>
    </message>
    <message>
        <source>Reports there, and not at 100 even times.</source>
        <translation>在这些时间点报告，而非 100 个等间隔时间点。</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>抽样次数</translation>
    </message>
    <message>
        <source>More give steadier intervals, and take longer.</source>
        <translation>越多区间越稳定，耗时也越长。</translation>
    </message>
    <message>
        <source>Curves: length</source>
        <translation>曲线：长度</translation>
    </message>
    <message>
        <source>Over how much time a curve changes.</source>
        <translation>曲线变化的时间尺度。</translation>
    </message>
    <message>
        <source>Curves: variance</source>
        <translation>曲线：方差</translation>
    </message>
    <message>
        <source>How far it does.</source>
        <translation>曲线变化的幅度。</translation>
    </message>
    <message>
        <source>Curves: noise</source>
        <translation>曲线：噪声</translation>
    </message>
    <message>
        <source>How far samples lie from it.</source>
        <translation>样本偏离曲线的程度。</translation>
    </message>
    <message>
        <source>Edges: length</source>
        <translation>边：长度</translation>
    </message>
    <message>
        <source>Over how much time an edge changes.</source>
        <translation>边变化的时间尺度。</translation>
    </message>
    <message>
        <source>Edges: variance</source>
        <translation>边：方差</translation>
    </message>
    <message>
        <source>How strong edges may be.</source>
        <translation>边可达到的强度。</translation>
    </message>
    <message>
        <source>Edges: jitter</source>
        <translation>边：抖动</translation>
    </message>
    <message>
        <source>How far an edge differs from sample to sample.</source>
        <translation>边在样本间的差异程度。</translation>
    </message>
    <message>
        <source>Edges: noise</source>
        <translation>边：噪声</translation>
    </message>
    <message>
        <source>How far samples lie from what the edges predict.</source>
        <translation>样本偏离边的预测的程度。</translation>
    </message>
    <message>
        <source>Fitting the curves</source>
        <translation>正在拟合曲线</translation>
    </message>
    <message>
        <source>Sampling the interactions</source>
        <translation>正在对相互作用抽样</translation>
    </message>
    <message>
        <source>Weighing the evidence</source>
        <translation>正在评估证据</translation>
    </message>
    <message>
        <source>These types do not change, and so have no edges: %1.</source>
        <translation>以下类型没有变化，因此没有边：%1。</translation>
    </message>
    <message>
        <source>The prior allows no edge into these types, so they have only their curves: %1.</source>
        <translation>先验不允许任何边指向以下类型，因此它们只有曲线：%1。</translation>
    </message>
    <message>
        <source>Some types have as many possible sources as there are samples, so their edges cannot be told apart. Narrow the prior.</source>
        <translation>部分类型的可能来源与样本一样多，其边无法区分。请收紧先验。</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Strongest edges so far</source>
        <translation>目前最强的边</translation>
    </message>
    <message>
        <source>The numbers of cells are not given, so all samples count alike, and as %L1 cells in the test of support.</source>
        <translation>未提供细胞数，因此所有样本权重相同，在支持度检验中按 %L1 个细胞计。</translation>
    </message>
    <message>
        <source>The data are too few to support any edge. That takes at least three types, five times, and smooth changes beyond the scatter of the samples.</source>
        <translation>数据太少，无法支持任何边。至少需要三种类型、五个时间点，且平滑变化须超出样本的离散程度。</translation>
    </message>
    <message>
        <source>Associations</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Associations over time</source>
        <translation>随时间变化的关联</translation>
    </message>
    <message>
        <source>Smoothness and noise</source>
        <translation>平滑度与噪声</translation>
    </message>
    <message>
        <source>No column is named as times are. Choose the one that holds them.</source>
        <translation>没有列名像是时间。请选择时间所在的列。</translation>
    </message>
    <message>
        <source>No column is named as cell types are. Choose the one that holds them.</source>
        <translation>没有列名像是细胞类型。请选择细胞类型所在的列。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds &quot;%2&quot;, which is not a number. Correct it, or leave the cell empty.</source>
        <translation>“%1”列中的“%2”不是数字。请更正，或将单元格留空。</translation>
    </message>
    <message>
        <source>It has %1 cell types, and from 2 to %2 are needed. Name the columns or the labels that hold them.</source>
        <translation>其中有 %1 种细胞类型，而需要 2 至 %2 种。请指定它们所在的列或标签。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has two rows at the time %2. Choose the column that tells the samples apart.</source>
        <translation>“%1”在时间 %2 有两行。请选择区分样本的列。</translation>
    </message>
    <message>
        <source>Rows or cells left out for having no time or no type: %1.</source>
        <translation>因没有时间或类型而略去的行或细胞：%1。</translation>
    </message>
    <message>
        <source>time %L1</source>
        <translation>时间 %L1</translation>
    </message>
    <message>
        <source>Samples left out for a missing value, time or condition, or for having no cells: %1.</source>
        <translation>因缺少数值、时间、条件或没有细胞而略去的样本：%1。</translation>
    </message>
    <message>
        <source>Some values are negative, so they are no counts or proportions. To use them as they are, choose signals.</source>
        <translation>部分数值为负，因此不是计数或比例。如需按原样使用，请选择“信号”。</translation>
    </message>
    <message>
        <source>The values were read as percentages, though some samples add up to under 90. If they are logarithms or other measurements, choose signals.</source>
        <translation>数值已按百分比读取，但部分样本总和低于 90。若为对数或其他测量值，请选择“信号”。</translation>
    </message>
    <message>
        <source>At the time %L1 the types have more cells than the column &quot;%2&quot; gives for all. Correct it.</source>
        <translation>在时间 %L1，各类型的细胞数之和超过“%2”列给出的总数。请更正。</translation>
    </message>
    <message>
        <source>No sample has a time and all of its values. Fill them in.</source>
        <translation>没有样本同时具备时间和全部数值。请填写。</translation>
    </message>
    <message>
        <source>It has %1 conditions, and at most 8 can be fitted. Choose fewer.</source>
        <translation>其中有 %1 个条件，最多可拟合 8 个。请减少数量。</translation>
    </message>
    <message>
        <source>The time course</source>
        <translation>该时间序列</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 has fewer than three different times, too few for a curve. Add samples, or leave it out.</source>
        <translation>%1 的不同时间点少于三个，无法拟合曲线。请增加样本，或将其去掉。</translation>
    </message>
    <message>
        <source>%1 has more than %2 samples. Pool those at nearby times.</source>
        <translation>%1 超过 %2 个样本。请合并时间相近的样本。</translation>
    </message>
    <message>
        <source>The samples of this result are damaged. Fit it again.</source>
        <translation>此结果的样本已损坏。请重新拟合。</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>How to read a date such as 03/04/2024, if no other date tells.</source>
        <translation>无法从其他日期判断时，如何读取 03/04/2024 之类的日期。</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>No group of &quot;%1&quot; has %2 cells. Choose a column with larger groups.</source>
        <translation>“%1”中没有组达到 %2 个细胞。请选择分组更大的列。</translation>
    </message>
    <message>
        <source>These groups have fewer than %1 cells, and so no volume: %2.</source>
        <translation>以下组少于 %1 个细胞，因此没有体积：%2。</translation>
    </message>
    <message>
        <source>These values are not raw counts, so the groups cannot be brought to one depth. A difference in volume may be one of depth.</source>
        <translation>这些数值不是原始计数，无法统一各组的测序深度。体积差异可能源于深度差异。</translation>
    </message>
    <message>
        <source>No diffusion components could be found in these cells. Choose fewer kinds of cell.</source>
        <translation>未能在这些细胞中找到扩散成分。请减少细胞种类。</translation>
    </message>
    <message>
        <source>The cells form %1 separate groups, so the first diffusion components only tell those apart.</source>
        <translation>细胞形成 %1 个彼此分离的组，因此前几个扩散成分仅能区分这些组。</translation>
    </message>
    <message>
        <source>Diffusion components</source>
        <translation>扩散成分</translation>
    </message>
    <message>
        <source>Genes of each component</source>
        <translation>各成分的基因</translation>
    </message>
    <message>
        <source>Components in each group</source>
        <translation>各组中的成分</translation>
    </message>
    <message>
        <source>Mixing of %1 among neighbours</source>
        <translation>%1 在近邻中的混合度</translation>
    </message>
    <message>
        <source>Mixing of %1 in each cluster</source>
        <translation>%1 在各簇中的混合度</translation>
    </message>
    <message>
        <source>Measuring volumes</source>
        <translation>正在测量体积</translation>
    </message>
    <message>
        <source>Finding diffusion components</source>
        <translation>正在计算扩散成分</translation>
    </message>
    <message>
        <source>Measuring the mixing</source>
        <translation>正在测量混合度</translation>
    </message>
    <message>
        <source>Diversity by %1</source>
        <translation>多样性（按 %1）</translation>
    </message>
    <message>
        <source>Measure diversity</source>
        <translation>测量多样性</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Compares how varied the cells of each group are, finds their main gradients, and measures how well samples mix.</source>
        <translation>比较各组细胞的多样程度，找出其主要梯度，并测量样本的混合程度。</translation>
    </message>
    <message>
        <source>The groups to compare, such as tissues or conditions.</source>
        <translation>要比较的组，如组织或条件。</translation>
    </message>
    <message>
        <source>Mixing of</source>
        <translation>混合度对象</translation>
    </message>
    <message>
        <source>The column whose mixing is measured. Left unset, it is the samples, or else the groups.</source>
        <translation>要测量混合度的列。未设置时为样本，否则为各组。</translation>
    </message>
    <message>
        <source>Mixing within</source>
        <translation>混合度范围</translation>
    </message>
    <message>
        <source>The clusters within which it is measured too. Left unset, they are found here.</source>
        <translation>同时在这些簇内测量。未设置时在此自动聚类。</translation>
    </message>
    <message>
        <source>Equal depth</source>
        <translation>统一深度</translation>
    </message>
    <message>
        <source>Thins the counts of deeper groups before measuring volumes, since depth alone changes them.</source>
        <translation>测量体积前对较深的组降采样，因为深度本身就会改变体积。</translation>
    </message>
    <message>
        <source>Bases from the motif</source>
        <translation>距基序的碱基数</translation>
    </message>
    <message>
        <source>Bases between them</source>
        <translation>间隔碱基数</translation>
    </message>
    <message>
        <source>together</source>
        <translation>共同作用</translation>
    </message>
    <message>
        <source>sum of each alone</source>
        <translation>单独作用之和</translation>
    </message>
    <message>
        <source>Held-out windows left out for having over a tenth of unknown bases (N): %L1.</source>
        <translation>因未知碱基（N）超过十分之一而略去的留出窗口：%L1。</translation>
    </message>
    <message>
        <source>Cell by cell</source>
        <translation>逐细胞</translation>
    </message>
    <message>
        <source>One for each of %1 clusters</source>
        <translation>%1 个簇各一个</translation>
    </message>
    <message>
        <source>The same for all cells</source>
        <translation>所有细胞相同</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a variant. Write it as chr1:12345:A&gt;G, counting from 1.</source>
        <translation>“%1”不是有效变异。请写成 chr1:12345:A&gt;G，位置从 1 开始。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a place such as chr1:12345 nor a gene of the gene file. Name one of those.</source>
        <translation>“%1”既不是 chr1:12345 之类的位置，也不是基因文件中的基因。请指定其中一种。</translation>
    </message>
    <message>
        <source>A gene can be silenced only if the cells&apos; states come from RNA. Fit again with those (--states rna).</source>
        <translation>仅当细胞状态来自 RNA 时才能沉默基因。请据此重新拟合（--states rna）。</translation>
    </message>
    <message>
        <source>It has no gene &quot;%1&quot;. Check the name.</source>
        <translation>其中没有基因“%1”。请检查名称。</translation>
    </message>
    <message>
        <source>It has no sequence at %1. Choose another locus.</source>
        <translation>%1 处没有序列。请另选基因座。</translation>
    </message>
    <message>
        <source>%1, in the average cell</source>
        <translation>%1（平均细胞）</translation>
    </message>
    <message>
        <source>%1 has %2 sites, so there is no site %3. Choose one of its table of sites.</source>
        <translation>%1 有 %2 个位点，因此没有位点 %3。请从其位点表中选择。</translation>
    </message>
    <message>
        <source>Sum of its attributions</source>
        <translation>其归因值之和</translation>
    </message>
    <message>
        <source>The clock needs two different sites. Name both the early and the late one.</source>
        <translation>时钟需要两个不同的位点。请同时指定早期和晚期位点。</translation>
    </message>
    <message>
        <source>early, but one of the two is flat</source>
        <translation>早期，但其中一个无变化</translation>
    </message>
    <message>
        <source>early</source>
        <translation>早期</translation>
    </message>
    <message>
        <source>late, but one of the two is flat</source>
        <translation>晚期，但其中一个无变化</translation>
    </message>
    <message>
        <source>late</source>
        <translation>晚期</translation>
    </message>
    <message>
        <source>The clock is unsure: a site is flat</source>
        <translation>时钟不可靠：有位点无变化</translation>
    </message>
    <message>
        <source>Ranks from 0 to 1</source>
        <translation>秩（0 到 1）</translation>
    </message>
    <message>
        <source>Sites at %1</source>
        <translation>%1 处的位点</translation>
    </message>
    <message>
        <source>There are too few cells to have states, so no gene can be silenced.</source>
        <translation>细胞太少，无法得到状态，因此不能沉默基因。</translation>
    </message>
    <message>
        <source>It has %1 where the variant %2 has its reference. Check the position, which counts from 1, and the genome.</source>
        <translation>变异 %2 的参考碱基处实为 %1。请检查位置（从 1 开始）和基因组。</translation>
    </message>
    <message>
        <source>Effect of %1</source>
        <translation>%1 的效应</translation>
    </message>
    <message>
        <source>Effect of deleting %1</source>
        <translation>删除 %1 的效应</translation>
    </message>
    <message>
        <source>Effect of silencing %1</source>
        <translation>沉默 %1 的效应</translation>
    </message>
    <message>
        <source>Changes in log accessibility</source>
        <translation>对数可及性的变化</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name one or two motifs of the motif file. Separate two with a semicolon.</source>
        <translation>“%1”不是基序文件中的一个或两个基序。两个基序请以分号分隔。</translation>
    </message>
    <message>
        <source>Spacing of %1 and %2</source>
        <translation>%1 与 %2 的间距</translation>
    </message>
    <message>
        <source>Reading the locus</source>
        <translation>正在读取基因座</translation>
    </message>
    <message>
        <source>Explaining the locus</source>
        <translation>正在解释基因座</translation>
    </message>
    <message>
        <source>A long run</source>
        <translation>长时间运行</translation>
    </message>
    <message>
        <source>The larger sizes first say how long they would take, unless this is set.</source>
        <translation>除非设置此项，较大规模会先提示所需时间。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>先询问</translation>
    </message>
    <message>
        <source>%L1 minutes</source>
        <translation>%L1 分钟</translation>
    </message>
    <message>
        <source>%L1 hours</source>
        <translation>%L1 小时</translation>
    </message>
    <message>
        <source>%L1 days</source>
        <translation>%L1 天</translation>
    </message>
    <message>
        <source>Training this size would take about %1 on this computer. It can be stopped and resumed.</source>
        <translation>在本机训练此规模约需 %1。可中途停止并继续。</translation>
    </message>
    <message>
        <source>Map of the cells&apos; states</source>
        <translation>细胞状态降维图</translation>
    </message>
    <message>
        <source>Cell states</source>
        <translation>细胞状态</translation>
    </message>
    <message>
        <source>That model was trained on other cells or peaks, or with another size or seed. Resume with the same inputs and settings.</source>
        <translation>该模型是用其他细胞、峰、规模或种子训练的。请用相同的输入和设置继续。</translation>
    </message>
    <message>
        <source>Loss in nats an insertion</source>
        <translation>每次插入的损失（奈特）</translation>
    </message>
    <message>
        <source>Chromatin, stopped at %L1 of %L2 steps</source>
        <translation>染色质（停止于 %L1 / %L2 步）</translation>
    </message>
    <message>
        <source>Training was stopped after %L1 of %L2 steps, so the model is unfinished. It can be resumed.</source>
        <translation>训练在 %L1 / %L2 步后停止，模型尚未完成。可继续训练。</translation>
    </message>
    <message>
        <source>Held-out windows (r = %L1 of the logarithms)</source>
        <translation>留出窗口（对数值的 r = %L1）</translation>
    </message>
    <message>
        <source>Against the baselines, in held-out peaks</source>
        <translation>在留出峰上与基线对比</translation>
    </message>
    <message>
        <source>Activity of each motif</source>
        <translation>各基序的活性</translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation>足迹</translation>
    </message>
    <message>
        <source>Locus</source>
        <translation>基因座</translation>
    </message>
    <message>
        <source>A place such as chr1:12345, or a gene of the gene file.</source>
        <translation>chr1:12345 之类的位置，或基因文件中的基因。</translation>
    </message>
    <message>
        <source>A held-out peak whose sites hand over</source>
        <translation>位点发生交替的留出峰</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变异</translation>
    </message>
    <message>
        <source>Such as chr1:12345:A&gt;G, counting from 1. Its effect is predicted in every cell.</source>
        <translation>如 chr1:12345:A&gt;G，位置从 1 开始。将预测其在每个细胞中的效应。</translation>
    </message>
    <message>
        <source>Delete site</source>
        <translation>删除位点</translation>
    </message>
    <message>
        <source>The number of a site of the locus, whose bases are replaced at random.</source>
        <translation>基因座中某位点的编号，其碱基将被随机替换。</translation>
    </message>
    <message>
        <source>Silence gene</source>
        <translation>沉默基因</translation>
    </message>
    <message>
        <source>Its expression is set to zero in the cells&apos; states, if those come from RNA.</source>
        <translation>若细胞状态来自 RNA，则在其中将该基因的表达设为零。</translation>
    </message>
    <message>
        <source>Early site</source>
        <translation>早期位点</translation>
    </message>
    <message>
        <source>The number of the site whose use fades, for the local clock.</source>
        <translation>使用逐渐减弱的位点的编号，用于局部时钟。</translation>
    </message>
    <message>
        <source>Late site</source>
        <translation>晚期位点</translation>
    </message>
    <message>
        <source>The number of the site that takes over.</source>
        <translation>接替它的位点的编号。</translation>
    </message>
    <message>
        <source>Spacing of</source>
        <translation>间距对象</translation>
    </message>
    <message>
        <source>Two motifs, separated by a semicolon.</source>
        <translation>两个基序，以分号分隔。</translation>
    </message>
    <message>
        <source>The two strongest</source>
        <translation>最强的两个</translation>
    </message>
    <message>
        <source>Chromatin</source>
        <translation>染色质</translation>
    </message>
    <message>
        <source>Reading the motifs</source>
        <translation>正在读取基序</translation>
    </message>
    <message>
        <source>Choosing the windows</source>
        <translation>正在选择窗口</translation>
    </message>
    <message>
        <source>Finding the cells&apos; states</source>
        <translation>正在计算细胞状态</translation>
    </message>
    <message>
        <source>Mapping the cells</source>
        <translation>正在对细胞降维</translation>
    </message>
    <message>
        <source>Fitting the bias of Tn5</source>
        <translation>正在拟合 Tn5 偏好</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>正在训练</translation>
    </message>
    <message>
        <source>Judging on what was held out</source>
        <translation>正在用留出数据评估</translation>
    </message>
    <message>
        <source>Trying the motifs</source>
        <translation>正在测试基序</translation>
    </message>
    <message>
        <source>Loci to look at</source>
        <translation>值得查看的基因座</translation>
    </message>
    <message>
        <source>Tn5 shift that was added</source>
        <translation>已加上的 Tn5 偏移</translation>
    </message>
    <message>
        <source>Bias of Tn5</source>
        <translation>Tn5 偏好</translation>
    </message>
    <message>
        <source>The questions about the locus were not answered. %1</source>
        <translation>未能回答有关该基因座的查询。%1</translation>
    </message>
    <message>
        <source>The FASTA file that the reads were aligned to.</source>
        <translation>读段比对所用的 FASTA 文件。</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>峰</translation>
    </message>
    <message>
        <source>A BED or narrowPeak file.</source>
        <translation>BED 或 narrowPeak 文件。</translation>
    </message>
    <message>
        <source>The busiest fifth of the genome</source>
        <translation>基因组中信号最多的五分之一</translation>
    </message>
    <message>
        <source>Motifs</source>
        <translation>基序</translation>
    </message>
    <message>
        <source>A JASPAR or MEME file, to name the sites by.</source>
        <translation>JASPAR 或 MEME 文件，用于为位点命名。</translation>
    </message>
    <message>
        <source>A GTF or BED file, to draw them and find them by name.</source>
        <translation>GTF 或 BED 文件，用于绘制基因和按名称查找。</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Only if the open data are the cells&apos; RNA: their fragments, a file for each sample.</source>
        <translation>仅当打开的数据是细胞的 RNA 时使用：其片段，每个样本一个文件。</translation>
    </message>
    <message>
        <source>Cell states from</source>
        <translation>细胞状态来源</translation>
    </message>
    <message>
        <source>With states from RNA, genes can be silenced.</source>
        <translation>状态来自 RNA 时可沉默基因。</translation>
    </message>
    <message>
        <source>The fragments (LSI)</source>
        <translation>片段（LSI）</translation>
    </message>
    <message>
        <source>RNA</source>
        <translation>RNA</translation>
    </message>
    <message>
        <source>Or from</source>
        <translation>或来自</translation>
    </message>
    <message>
        <source>An embedding of these cells, or a table of barcodes and coordinates.</source>
        <translation>这些细胞的嵌入，或条形码及坐标表。</translation>
    </message>
    <message>
        <source>A column, such as the day, that says which end of the pseudotime is early.</source>
        <translation>指明拟时间哪一端为早期的列，如天数。</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>A BED file of regions that are not learnt from, and on which the model is judged.</source>
        <translation>BED 文件，其中的区域不参与学习，而用于评估模型。</translation>
    </message>
    <message>
        <source>The last tenth of the peaks</source>
        <translation>最后十分之一的峰</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>The small one trains in minutes, and reads 52 bases to each side. The published one takes days.</source>
        <translation>小型模型几分钟即可训练完，每侧读取 52 个碱基。已发表的规模需要数天。</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>已发表</translation>
    </message>
    <message>
        <source>Left unset, the small size has 2,000, more for many peaks and fewer for few fragments.</source>
        <translation>未设置时，小型模型为 2,000 步，峰多时更多，片段少时更少。</translation>
    </message>
    <message>
        <source>Stop after</source>
        <translation>停止步数</translation>
    </message>
    <message>
        <source>Takes only this many of the steps now.</source>
        <translation>本次只运行这么多步。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>A result that was stopped, or its output folder.</source>
        <translation>已停止的结果或其输出文件夹。</translation>
    </message>
    <message>
        <source>Train a baseline</source>
        <translation>训练基线</translation>
    </message>
    <message>
        <source>The same network, told only each cell&apos;s cluster. It doubles the time.</source>
        <translation>相同的网络，但只告知各细胞所属的簇。耗时加倍。</translation>
    </message>
    <message>
        <source>Tn5 shift</source>
        <translation>Tn5 偏移</translation>
    </message>
    <message>
        <source>What to add to the starts and the ends, such as 4,-5.</source>
        <translation>加到起点和终点上的值，如 4,-5。</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>Learn what opens chromatin</source>
        <translation>学习染色质开放机制</translation>
    </message>
    <message>
        <source>Trains a model from sequence and cell state to ATAC insertions, and shows which bases open a locus in each cell.</source>
        <translation>训练由序列和细胞状态预测 ATAC 插入的模型，并显示各细胞中哪些碱基使基因座开放。</translation>
    </message>
    <message>
        <source>There is no such embedding. Name a table of barcodes and coordinates.</source>
        <translation>该嵌入不存在。请指定条形码及坐标表。</translation>
    </message>
    <message>
        <source>There is no such embedding. Name a table of barcodes and coordinates, or one of: %1.</source>
        <translation>该嵌入不存在。请指定条形码及坐标表，或以下之一：%1。</translation>
    </message>
    <message>
        <source>%L1 of the cells have no coordinates in this embedding. Run on only those that have.</source>
        <translation>有 %L1 个细胞在此嵌入中没有坐标。请仅对有坐标的细胞运行。</translation>
    </message>
    <message>
        <source>These are fragments, with no RNA. Open the cells&apos; expression, and name the fragments as a setting (--fragments).</source>
        <translation>这些是片段，不含 RNA。请打开细胞的表达数据，并在设置中指定片段（--fragments）。</translation>
    </message>
    <message>
        <source>%1 is not among the variable genes that make the cells&apos; states, so silencing it changes nothing. Choose another.</source>
        <translation>%1 不在构成细胞状态的高变基因中，沉默它不会有任何变化。请另选基因。</translation>
    </message>
    <message>
        <source>These are not ATAC fragments, or their file has moved. Open a fragments file, or name the one that goes with these cells (--fragments).</source>
        <translation>这些不是 ATAC 片段，或其文件已移动。请打开片段文件，或指定这些细胞对应的片段文件（--fragments）。</translation>
    </message>
    <message>
        <source>%L1 of %L2 fragments lie past the ends of its chromosomes, so this is the wrong genome. Give the one that the reads were aligned to.</source>
        <translation>%L2 个片段中有 %L1 个超出其染色体末端，基因组有误。请提供读段比对所用的基因组。</translation>
    </message>
    <message>
        <source>Fragments left out for lying past the end of their chromosome: %L1.</source>
        <translation>因超出染色体末端而略去的片段：%L1。</translation>
    </message>
    <message>
        <source>Fragments left out for lying on chromosomes that the genome lacks: %L1 (%2).</source>
        <translation>因所在染色体不在基因组中而略去的片段：%L1（%2）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a shift. Give two whole numbers from -12 to 12, such as 4,-5.</source>
        <translation>“%1”不是有效偏移。请提供两个 -12 至 12 的整数，如 4,-5。</translation>
    </message>
    <message>
        <source>The ends of the fragments in %1 show no sequence preference of Tn5 in it, so this seems to be the wrong genome. Give the one that the reads were aligned to, or set the shift yourself (--shift 0,0).</source>
        <translation>%1 中的片段末端在此基因组中未显示 Tn5 序列偏好，基因组可能有误。请提供读段比对所用的基因组，或自行设置偏移（--shift 0,0）。</translation>
    </message>
    <message>
        <source>Too few fragments of %1 have sequence to tell their Tn5 shift, or the genome is wrong. They were taken as shifted already.</source>
        <translation>%1 中有序列的片段太少，无法判断 Tn5 偏移，或基因组有误。已视为偏移过的片段。</translation>
    </message>
    <message>
        <source>Some barcodes occur in several samples. Give one fragments file for each sample, in their order.</source>
        <translation>部分条形码出现在多个样本中。请按样本顺序为每个样本提供一个片段文件。</translation>
    </message>
    <message>
        <source>Cells left out for having no fragment: %L1.</source>
        <translation>因没有片段而略去的细胞：%L1。</translation>
    </message>
    <message>
        <source>Reading the fragments</source>
        <translation>正在读取片段</translation>
    </message>
    <message>
        <source>Reading the genome</source>
        <translation>正在读取基因组</translation>
    </message>
    <message>
        <source>Detecting the Tn5 shift</source>
        <translation>正在检测 Tn5 偏移</translation>
    </message>
    <message>
        <source>Fragments left out for a barcode that matches no cell: %L1.</source>
        <translation>因条形码不匹配任何细胞而略去的片段：%L1。</translation>
    </message>
    <message>
        <source>Peaks left out for lying on chromosomes with no fragments or no sequence: %L1.</source>
        <translation>因所在染色体没有片段或序列而略去的峰：%L1。</translation>
    </message>
    <message>
        <source>Peaks left out for reaching past the end of their chromosome: %L1.</source>
        <translation>因超出染色体末端而略去的峰：%L1。</translation>
    </message>
    <message>
        <source>Peaks left out for having over a tenth of unknown bases (N): %L1.</source>
        <translation>因未知碱基（N）超过十分之一而略去的峰：%L1。</translation>
    </message>
    <message>
        <source>None of its regions lies on a chromosome that has fragments and sequence. Check their names.</source>
        <translation>其区域均不在有片段和序列的染色体上。请检查染色体名称。</translation>
    </message>
    <message>
        <source>Held-out regions that lie outside the genome, or on chromosomes with no fragments: %L1.</source>
        <translation>位于基因组之外或无片段染色体上的留出区域：%L1。</translation>
    </message>
    <message>
        <source>It holds out more than %L1 windows. Hold out less.</source>
        <translation>留出的窗口超过 %L1 个。请减少留出量。</translation>
    </message>
    <message>
        <source>Only %1 of %2 peaks have fragments and sequence, and are not held out. Check that the peaks, the genome and the fragments belong together.</source>
        <translation>%2 个峰中只有 %1 个有片段和序列且未被留出。请检查峰、基因组和片段是否配套。</translation>
    </message>
    <message>
        <source>Only %1 peaks are left to learn from, which is too few for motifs. Do not rely on the model.</source>
        <translation>仅剩 %1 个峰可供学习，不足以学到基序。请勿依赖此模型。</translation>
    </message>
    <message>
        <source>It is not a ranking. Choose a table with the columns gene and z.</source>
        <translation>这不是排序表。请选择含 gene 和 z 列的表格。</translation>
    </message>
    <message>
        <source>No gene has a score other than zero. Choose another ranking.</source>
        <translation>所有基因的得分均为零。请另选排序表。</translation>
    </message>
    <message>
        <source>Rows that repeat a gene: %1. Each gene&apos;s strongest score was used.</source>
        <translation>基因重复的行：%1。已使用各基因最强的得分。</translation>
    </message>
    <message>
        <source>All scores have the same sign. The test expects every measured gene, with a score that is positive for one side and negative for the other.</source>
        <translation>所有得分符号相同。该检验需要全部已测基因，且得分在一侧为正、另一侧为负。</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Not tested, as a set must have %1 of the ranked genes: %2.</source>
        <translation>未检验（基因集须含 %1 个排序基因）：%2。</translation>
    </message>
    <message>
        <source>Testing gene sets</source>
        <translation>正在检验基因集</translation>
    </message>
    <message>
        <source>Gene sets in %1</source>
        <translation>%1 中的基因集</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Every measured gene with a signed score, such as the genes of a comparison.</source>
        <translation>全部已测基因及其带正负号的得分，如某次比较的基因。</translation>
    </message>
    <message>
        <source>Gene sets</source>
        <translation>基因集</translation>
    </message>
    <message>
        <source>Smallest set</source>
        <translation>最小基因集</translation>
    </message>
    <message>
        <source>Sets with fewer of the ranked genes are not tested.</source>
        <translation>所含排序基因更少的基因集不予检验。</translation>
    </message>
    <message>
        <source>Largest set</source>
        <translation>最大基因集</translation>
    </message>
    <message>
        <source>Sets with more of the ranked genes are not tested. Large sets take longer and say less.</source>
        <translation>所含排序基因更多的基因集不予检验。大基因集耗时更长，信息量更少。</translation>
    </message>
    <message>
        <source>Find enriched gene sets</source>
        <translation>查找富集的基因集</translation>
    </message>
    <message>
        <source>Find sets</source>
        <translation>查找基因集</translation>
    </message>
    <message>
        <source>Finds the gene sets that gather at the top or the bottom of a ranking of genes.</source>
        <translation>找出聚集在基因排序顶端或底端的基因集。</translation>
    </message>
    <message>
        <source>Measuring spatial patterns</source>
        <translation>正在测量空间模式</translation>
    </message>
    <message>
        <source>Spatial patterns</source>
        <translation>空间模式</translation>
    </message>
    <message>
        <source>Genes with a spatial pattern</source>
        <translation>具有空间模式的基因</translation>
    </message>
    <message>
        <source>No gene could be tested, because too few spots have neighbours and differ.</source>
        <translation>有近邻且有差异的点位太少，无法检验任何基因。</translation>
    </message>
    <message>
        <source>States with a spatial pattern</source>
        <translation>具有空间模式的状态</translation>
    </message>
    <message>
        <source>Find spatial patterns</source>
        <translation>查找空间模式</translation>
    </message>
    <message>
        <source>Moran&apos;s I</source>
        <translation>Moran&apos;s I</translation>
    </message>
    <message>
        <source>Ranks genes, and cell states if there are any, by how alike neighbouring spots are.</source>
        <translation>按相邻点位的相似程度对基因及细胞状态（如有）排序。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has over %2 labels. Choose one with fewer.</source>
        <translation>“%1”列超过 %2 个标签。请选择标签更少的列。</translation>
    </message>
    <message>
        <source>Finding neighbouring spots</source>
        <translation>正在查找相邻点位</translation>
    </message>
    <message>
        <source>Testing which states lie together</source>
        <translation>正在检验哪些状态共定位</translation>
    </message>
    <message>
        <source>Co-localisation</source>
        <translation>共定位</translation>
    </message>
    <message>
        <source>States that lie together</source>
        <translation>共定位的状态</translation>
    </message>
    <message>
        <source>Find states that lie together</source>
        <translation>查找共定位的状态</translation>
    </message>
    <message>
        <source>States only</source>
        <translation>仅状态</translation>
    </message>
    <message>
        <source>Comparing samples</source>
        <translation>正在比较样本</translation>
    </message>
    <message>
        <source>Both groups are &quot;%1&quot;. Choose two different ones.</source>
        <translation>两组都是“%1”。请选择两个不同的组。</translation>
    </message>
    <message>
        <source>Shares in each sample</source>
        <translation>各样本中的占比</translation>
    </message>
    <message>
        <source>Compare hubs between samples</source>
        <translation>比较样本间的生态位</translation>
    </message>
    <message>
        <source>Tests which hubs and cell states are more common in one group of samples.</source>
        <translation>检验哪些生态位和细胞状态在某组样本中更常见。</translation>
    </message>
    <message>
        <source>Group samples by</source>
        <translation>样本分组依据</translation>
    </message>
    <message>
        <source>A label of whole samples, such as a treatment.</source>
        <translation>整个样本的标签，如治疗方式。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>What is more common here gets a positive difference.</source>
        <translation>在此组中更常见者差值为正。</translation>
    </message>
    <message>
        <source>The group to compare with. Left unset, it is all the others.</source>
        <translation>与之比较的组。未设置时为其余全部。</translation>
    </message>
    <message>
        <source>These genes are not in the data: %1. Check their names.</source>
        <translation>数据中没有这些基因：%1。请检查名称。</translation>
    </message>
    <message>
        <source>Choosing genes</source>
        <translation>正在选择基因</translation>
    </message>
    <message>
        <source>Too few genes vary among these spots. Choose more spots.</source>
        <translation>这些点位间有变异的基因太少。请选择更多点位。</translation>
    </message>
    <message>
        <source>Spots left out for having no counts: %1.</source>
        <translation>因没有计数而略去的点位：%1。</translation>
    </message>
    <message>
        <source>Choose at least %1 spots with counts to order.</source>
        <translation>请至少选择 %1 个有计数的点位来排序。</translation>
    </message>
    <message>
        <source>Ordering the spots</source>
        <translation>正在对点位排序</translation>
    </message>
    <message>
        <source>These spots have no clear order. Choose fewer kinds of spot.</source>
        <translation>这些点位没有明显的顺序。请减少点位种类。</translation>
    </message>
    <message>
        <source>The spots form %1 separate groups with nothing in between, which were put end to end.</source>
        <translation>点位形成 %1 个彼此分离、没有过渡的组，已将其首尾相接。</translation>
    </message>
    <message>
        <source>Following genes along the order</source>
        <translation>正在沿顺序追踪基因</translation>
    </message>
    <message>
        <source>Pseudo-space</source>
        <translation>拟空间</translation>
    </message>
    <message>
        <source>Genes along pseudo-space</source>
        <translation>沿拟空间的基因</translation>
    </message>
    <message>
        <source>Order spots by phenotype</source>
        <translation>按表型对点位排序</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Orders spots along their main gradual change, and finds the genes that follow it.</source>
        <translation>沿主要渐变对点位排序，并找出随之变化的基因。</translation>
    </message>
    <message>
        <source>Ends high in</source>
        <translation>末端高表达</translation>
    </message>
    <message>
        <source>Genes that should rise along the order. They decide only its direction.</source>
        <translation>应沿顺序升高的基因。它们只决定方向。</translation>
    </message>
    <message>
        <source>Ignore differences between samples</source>
        <translation>忽略样本间差异</translation>
    </message>
    <message>
        <source>Takes each sample&apos;s average away first, so that spots are not ordered by their sample.</source>
        <translation>先减去各样本的均值，以免点位按样本排序。</translation>
    </message>
    <message>
        <source>It has the genes of no ligand-receptor pair in the list, such as %1 and %2. Give a list that names genes as the data do.</source>
        <translation>其中没有列表中任何配体-受体对的基因，如 %1 和 %2。请提供基因命名与数据一致的列表。</translation>
    </message>
    <message>
        <source>Choose the region of &quot;%1&quot; from which to measure the distance.</source>
        <translation>请选择“%1”中作为距离起点的区域。</translation>
    </message>
    <message>
        <source>No section with cell states has a spot of &quot;%1&quot;. Choose another region.</source>
        <translation>有细胞状态的切片中均无“%1”的点位。请另选区域。</translation>
    </message>
    <message>
        <source>Signals between states</source>
        <translation>状态间的信号</translation>
    </message>
    <message>
        <source>Significant pairs from state to state</source>
        <translation>状态之间的显著配对</translation>
    </message>
    <message>
        <source>No pair has enough counts in two different states to be tested.</source>
        <translation>没有配对在两个不同状态中有足够的计数可供检验。</translation>
    </message>
    <message>
        <source>Distance from the region</source>
        <translation>与区域的距离</translation>
    </message>
    <message>
        <source>Signal, relative to its average</source>
        <translation>信号（相对于其均值）</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>Its values are not raw counts, which signals need. Open the counts.</source>
        <translation>其数值不是信号分析所需的原始计数。请打开计数。</translation>
    </message>
    <message>
        <source>The deconvolution does not say what each state expresses here. Deconvolve again.</source>
        <translation>反卷积结果未给出各状态在此的表达。请重新反卷积。</translation>
    </message>
    <message>
        <source>Splitting counts among the states</source>
        <translation>正在将计数分配到各状态</translation>
    </message>
    <message>
        <source>Testing ligand-receptor pairs</source>
        <translation>正在检验配体-受体对</translation>
    </message>
    <message>
        <source>Find signals between states</source>
        <translation>查找状态间的信号</translation>
    </message>
    <message>
        <source>Tests where one cell state makes a ligand near another that makes its receptor.</source>
        <translation>检验何处有一种细胞状态产生配体，且邻近的另一状态产生其受体。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>A table with the columns ligand and receptor. Without one, a built-in list of well-known pairs is used, compiled from general knowledge.</source>
        <translation>含 ligand 和 receptor 列的表格。未提供时，使用依据通用知识整理的内置常见配对列表。</translation>
    </message>
    <message>
        <source>Well-known pairs (general knowledge)</source>
        <translation>常见配对（通用知识）</translation>
    </message>
    <message>
        <source>Distance from</source>
        <translation>距离起点</translation>
    </message>
    <message>
        <source>The labels that hold a region, to see how signals fade away from it.</source>
        <translation>包含某区域的标签，用于查看信号如何随远离该区域而减弱。</translation>
    </message>
    <message>
        <source>No region</source>
        <translation>无区域</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>The spots from which distance is measured.</source>
        <translation>作为距离起点的点位。</translation>
    </message>
    <message>
        <source>Its values are scaled (some are negative). Open the counts.</source>
        <translation>其数值已标准化（部分为负）。请打开计数。</translation>
    </message>
    <message>
        <source>Comparing the labels</source>
        <translation>正在比较标签</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; needs 2 to %2 labels, with at least %3 cells each. Choose another.</source>
        <translation>“%1”列需要 2 至 %2 个标签，每个至少 %3 个细胞。请另选一列。</translation>
    </message>
    <message>
        <source>No gene tells the labels of &quot;%1&quot; apart. Choose others.</source>
        <translation>没有基因能区分“%1”的标签。请另选标签。</translation>
    </message>
    <message>
        <source>Markers of %1</source>
        <translation>%1 的标志基因</translation>
    </message>
    <message>
        <source>Markers of each label</source>
        <translation>各标签的标志基因</translation>
    </message>
    <message>
        <source>How specific each marker is</source>
        <translation>各标志基因的特异性</translation>
    </message>
    <message>
        <source>These have too few cells, or no gene of their own, and are left out: %1.</source>
        <translation>以下各项细胞太少或没有特有基因，已略去：%1。</translation>
    </message>
    <message>
        <source>Find markers for deconvolution</source>
        <translation>查找反卷积用标志基因</translation>
    </message>
    <message>
        <source>Finds the genes that set each label of a single-cell data set apart from every other.</source>
        <translation>找出将单细胞数据集中各标签与其他所有标签区分开的基因。</translation>
    </message>
    <message>
        <source>Cell types</source>
        <translation>细胞类型</translation>
    </message>
    <message>
        <source>The annotation that names each cell&apos;s type or state.</source>
        <translation>标明各细胞类型或状态的注释。</translation>
    </message>
    <message>
        <source>Markers for each</source>
        <translation>每类标志基因数</translation>
    </message>
    <message>
        <source>The most genes to keep for a label. Later ones are less specific.</source>
        <translation>每个标签最多保留的基因数。越靠后特异性越低。</translation>
    </message>
    <message>
        <source>Its scale is not known, so a reach in microns cannot be used. Leave the reach unset, or give the microns per pixel.</source>
        <translation>其比例未知，无法使用以微米计的邻域半径。请勿设置邻域半径，或提供每像素微米数。</translation>
    </message>
    <message>
        <source>Its spots or cells have no positions, which this analysis needs. Open spatial data, or add a table of positions.</source>
        <translation>其点位或细胞没有此分析所需的位置。请打开空间数据，或添加位置表。</translation>
    </message>
    <message>
        <source>Reach (microns)</source>
        <translation>邻域半径（微米）</translation>
    </message>
    <message>
        <source>How far apart spots may lie and still be neighbours. Left unset, it is the next spot, or 75 microns for small beads and bins.</source>
        <translation>点位相距多远仍算近邻。未设置时为相邻点位；小微珠和分箱则为 75 微米。</translation>
    </message>
    <message>
        <source>All spots</source>
        <translation>所有点位</translation>
    </message>
    <message>
        <source>No section has the %1 separate places with cell states that a test needs. Run it on more of the tissue, or with a shorter reach.</source>
        <translation>没有切片具备检验所需的 %1 处有细胞状态的独立位置。请扩大组织范围，或缩小邻域半径。</translation>
    </message>
    <message>
        <source>Spots left out for having no position or no cell states: %1.</source>
        <translation>因没有位置或细胞状态而略去的点位：%1。</translation>
    </message>
    <message>
        <source>These hubs are too small to test in any section: %1.</source>
        <translation>以下生态位在所有切片中都太小，无法检验：%1。</translation>
    </message>
    <message>
        <source>With fewer than four states, two that lie together cannot be told from two that both give way to a third.</source>
        <translation>状态少于四个时，无法区分两个状态是共定位，还是同时被第三个状态排挤。</translation>
    </message>
    <message>
        <source>a marker&apos;s threshold</source>
        <translation>标志基因阈值</translation>
    </message>
    <message>
        <source>No list bears the name of a cluster and holds a measured gene. Name each list as one of: %1.</source>
        <translation>没有列表既以簇命名又含已测基因。请将各列表命名为以下之一：%1。</translation>
    </message>
    <message>
        <source>These clusters or genes of the lists are not in the data, and are left out: %1.</source>
        <translation>列表中的以下簇或基因不在数据中，已略去：%1。</translation>
    </message>
    <message>
        <source>There is only one subject, so cells are held out in the place of subjects.</source>
        <translation>只有一位受试者，因此改为留出细胞而非受试者。</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 且 </translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>无 %1</translation>
    </message>
    <message>
        <source>%1 above %2</source>
        <translation>%1 高于 %2</translation>
    </message>
    <message>
        <source>A cell of %1 has %2.</source>
        <translation>%1 细胞满足：%2。</translation>
    </message>
    <message>
        <source>Number of genes</source>
        <translation>基因数</translation>
    </message>
    <message>
        <source>Few genes passed the preselection, so the next best were tried too.</source>
        <translation>通过预筛选的基因很少，因此也尝试了次优基因。</translation>
    </message>
    <message>
        <source>No gene is higher here than in another cluster. Try means, or merge it.</source>
        <translation>没有基因在此簇中高于其他簇。请尝试使用均值，或合并此簇。</translation>
    </message>
    <message>
        <source>It has no list, or none of its genes varies.</source>
        <translation>它没有列表，或其基因均无变异。</translation>
    </message>
    <message>
        <source>Finding the expressed genes</source>
        <translation>正在查找表达的基因</translation>
    </message>
    <message>
        <source>Reading them</source>
        <translation>正在读取这些基因</translation>
    </message>
    <message>
        <source>These clusters have no marker, and their rows say why: %1.</source>
        <translation>以下簇没有标志基因，原因见相应行：%1。</translation>
    </message>
    <message>
        <source>Scoring on held-out cells</source>
        <translation>正在用留出细胞评分</translation>
    </message>
    <message>
        <source>Each cluster&apos;s markers</source>
        <translation>各簇的标志基因</translation>
    </message>
    <message>
        <source>Minimal markers</source>
        <translation>最小标志基因集</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选基因</translation>
    </message>
    <message>
        <source>Sets for deconvolution</source>
        <translation>反卷积用基因集</translation>
    </message>
    <message>
        <source>Matrix plot</source>
        <translation>矩阵图</translation>
    </message>
    <message>
        <source>Reference cells</source>
        <translation>参考细胞</translation>
    </message>
    <message>
        <source>Best F by number of genes</source>
        <translation>不同基因数下的最佳 F 值</translation>
    </message>
    <message>
        <source>Find minimal markers</source>
        <translation>查找最小标志基因集</translation>
    </message>
    <message>
        <source>Finds the fewest genes, each with a threshold, that together tell a cluster&apos;s cells from the others.</source>
        <translation>找出最少的一组基因（各带阈值），使其能共同区分某簇细胞与其他细胞。</translation>
    </message>
    <message>
        <source>A column of donors. The markers are then scored on donors that they were not chosen on.</source>
        <translation>供体所在的列。标志基因将在未参与筛选的供体上评分。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>细胞</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>A column of parent lineages. Each cluster is then told only from the others of its lineage.</source>
        <translation>上级谱系所在的列。各簇将只与同谱系的其他簇区分。</translation>
    </message>
    <message>
        <source>All cells</source>
        <translation>所有细胞</translation>
    </message>
    <message>
        <source>Negative markers</source>
        <translation>阴性标志基因</translation>
    </message>
    <message>
        <source>Also allows up to two genes that must not be detected.</source>
        <translation>另允许最多两个必须未检出的基因。</translation>
    </message>
    <message>
        <source>Score my lists</source>
        <translation>为我的列表评分</translation>
    </message>
    <message>
        <source>Gene lists named as the clusters are, to score in the place of a search.</source>
        <translation>与簇同名的基因列表，对其评分而不进行搜索。</translation>
    </message>
    <message>
        <source>Use means</source>
        <translation>使用均值</translation>
    </message>
    <message>
        <source>In the place of medians. It admits genes that under half of a cluster&apos;s cells show.</source>
        <translation>代替中位数。可纳入在簇内不到一半细胞中表达的基因。</translation>
    </message>
    <message>
        <source>Preselection</source>
        <translation>预筛选</translation>
    </message>
    <message>
        <source>By how many standard deviations a candidate&apos;s binary score lies above the mean.</source>
        <translation>候选基因的二元得分须高出均值多少个标准差。</translation>
    </message>
    <message>
        <source>Beta</source>
        <translation>Beta</translation>
    </message>
    <message>
        <source>Of the F score. Raising it favours finding all of a cluster&apos;s cells over calling no others.</source>
        <translation>F 值的参数。调高则更侧重找全某簇的细胞，而非避免误判其他细胞。</translation>
    </message>
    <message>
        <source>More give a steadier choice of candidates, and take longer.</source>
        <translation>越多候选基因的选择越稳定，耗时也越长。</translation>
    </message>
    <message>
        <source>Only %1 of its %2 markers are in these data. Use a reference with the same kind of gene names.</source>
        <translation>其 %2 个标志基因中只有 %1 个在这些数据中。请使用基因命名方式相同的参考。</translation>
    </message>
    <message>
        <source>These markers of the reference are not in the data: %1.</source>
        <translation>参考中的以下标志基因不在数据中：%1。</translation>
    </message>
    <message>
        <source>Fewer than %1 cells</source>
        <translation>少于 %1 个细胞</translation>
    </message>
    <message>
        <source>Reading the markers</source>
        <translation>正在读取标志基因</translation>
    </message>
    <message>
        <source>Matching takes clusters of at least %1 cells on both sides. Choose larger ones.</source>
        <translation>匹配要求两侧的簇都至少有 %1 个细胞。请选择更大的簇。</translation>
    </message>
    <message>
        <source>These clusters of the reference have fewer than %1 cells, and are left out: %2.</source>
        <translation>参考中的以下簇少于 %1 个细胞，已略去：%2。</translation>
    </message>
    <message>
        <source>Comparing the clusters</source>
        <translation>正在比较簇</translation>
    </message>
    <message>
        <source>Matches of %1</source>
        <translation>%1 的匹配</translation>
    </message>
    <message>
        <source>Each cluster against each of the reference</source>
        <translation>各簇与参考各簇的对比</translation>
    </message>
    <message>
        <source>Matched type</source>
        <translation>匹配类型</translation>
    </message>
    <message>
        <source>Match to a reference</source>
        <translation>与参考匹配</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Names each cluster after those of a reference that its markers cannot tell it from, or leaves it unassigned.</source>
        <translation>用参考中凭标志基因无法与之区分的簇为各簇命名，否则不予指派。</translation>
    </message>
    <message>
        <source>The column of clusters to name.</source>
        <translation>待命名的簇所在的列。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>The minimal markers of a labelled data set: their result, output folder, or its reference.csv.</source>
        <translation>带标签数据集的最小标志基因集：其结果、输出文件夹或其中的 reference.csv。</translation>
    </message>
    <message>
        <source>Another platform</source>
        <translation>不同平台</translation>
    </message>
    <message>
        <source>Brings the values of both sides to one scale first.</source>
        <translation>先将两侧的数值统一到同一尺度。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a gene of these data nor a cluster of the chosen markers. Correct it.</source>
        <translation>“%1”既不是这些数据中的基因，也不是所选标志基因对应的簇。请更正。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no markers. List some genes in its place.</source>
        <translation>“%1”没有标志基因。请改为列出一些基因。</translation>
    </message>
    <message>
        <source>These look like single cells, and the test is on subjects. Choose the column of subjects.</source>
        <translation>这些看起来是单细胞，而检验以受试者为单位。请选择受试者所在的列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several values of &quot;%2&quot;. Choose a response with one for each subject.</source>
        <translation>“%1”有多个“%2”取值。请选择每位受试者只有一个值的应答。</translation>
    </message>
    <message>
        <source>The response &quot;%1&quot; is neither a number nor two groups. Choose another, or run on two of its groups.</source>
        <translation>应答“%1”既不是数值也不是两个组。请另选一个，或仅对其中两组运行。</translation>
    </message>
    <message>
        <source>AUC for %1</source>
        <translation>%1 的 AUC</translation>
    </message>
    <message>
        <source>Spearman&apos;s rho</source>
        <translation>Spearman 秩相关系数</translation>
    </message>
    <message>
        <source>a ratio</source>
        <translation>比值分析</translation>
    </message>
    <message>
        <source>Some subjects have several samples, which are averaged. To test each time apart, choose its column.</source>
        <translation>部分受试者有多个样本，已取平均。如需分别检验各时间，请选择时间列。</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>正在检验</translation>
    </message>
    <message>
        <source>The subjects are too few, or too much alike, for P to reach 0.05.</source>
        <translation>受试者太少或过于相似，P 无法达到 0.05。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 与 %2 之比</translation>
    </message>
    <message>
        <source>Each subject&apos;s ratio, by %1</source>
        <translation>各受试者的比值（按 %1）</translation>
    </message>
    <message>
        <source>Genes separated by semicolons, or a cluster of the markers below.</source>
        <translation>以分号分隔的基因，或下方标志基因对应的一个簇。</translation>
    </message>
    <message>
        <source>Relate a marker ratio to a response</source>
        <translation>关联标志基因比值与应答</translation>
    </message>
    <message>
        <source>Relate</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>Works out one ratio of two marker sets for each subject, from cells or bulk samples, and tests it against a clinical response.</source>
        <translation>由细胞或 bulk 样本为每位受试者计算两组标志基因的比值，并检验其与临床应答的关系。</translation>
    </message>
    <message>
        <source>First set</source>
        <translation>第一组基因</translation>
    </message>
    <message>
        <source>Second set</source>
        <translation>第二组基因</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>应答</translation>
    </message>
    <message>
        <source>A number, or two groups.</source>
        <translation>一个数值，或两个组。</translation>
    </message>
    <message>
        <source>The column of patients or donors.</source>
        <translation>患者或供体所在的列。</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标志基因</translation>
    </message>
    <message>
        <source>A result or output folder of minimal markers, whose thresholds are then used. Otherwise a gene counts where it is detected.</source>
        <translation>最小标志基因集的结果或输出文件夹，将使用其阈值。否则基因只要检出即计入。</translation>
    </message>
    <message>
        <source>A column of time points, each of which is tested apart.</source>
        <translation>时间点所在的列，各时间点分别检验。</translation>
    </message>
    <message>
        <source>Add a table of annotations with labels.</source>
        <translation>请添加带标签的注释表。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds measurements, not groups. %2</source>
        <translation>“%1”列是测量值，不是分组。%2</translation>
    </message>
    <message>
        <source>%1 names a group, so it needs a column. Set %2 too.</source>
        <translation>%1 指定的是组，因此需要列。请同时设置 %2。</translation>
    </message>
    <message>
        <source>This analysis needs cell states. Deconvolve the spots first.</source>
        <translation>此分析需要细胞状态。请先对点位反卷积。</translation>
    </message>
    <message>
        <source>The cell states were found for other spots than these. Deconvolve these spots first.</source>
        <translation>这些细胞状态来自其他点位。请先对当前点位反卷积。</translation>
    </message>
    <message>
        <source>No spot or cell is left to analyse. Choose more of them.</source>
        <translation>没有剩余的点位或细胞可供分析。请多选一些。</translation>
    </message>
    <message>
        <source>The mode &quot;%1&quot; needs markers. Give a marker table, or choose the mode &quot;archetypes&quot;.</source>
        <translation>模式“%1”需要标志基因。请提供标志基因表，或选择“archetypes”模式。</translation>
    </message>
    <message>
        <source>The markers decide the states, so the number given applies to the archetypes alone.</source>
        <translation>状态由标志基因决定，因此给定的数量仅用于原型。</translation>
    </message>
    <message>
        <source>It has too few counts to deconvolve (spots with counts: %1; genes with counts: %2). Open data with at least %3 such spots and 2 such genes.</source>
        <translation>计数太少，无法反卷积（有计数的点位：%1；有计数的基因：%2）。请打开至少有 %3 个此类点位和 2 个此类基因的数据。</translation>
    </message>
    <message>
        <source>Only %1 of its spots have counts. Ask for no more states or hubs than that.</source>
        <translation>只有 %1 个点位有计数。状态数或生态位数不能超过此数。</translation>
    </message>
    <message>
        <source>Finding archetypes</source>
        <translation>正在查找原型</translation>
    </message>
    <message>
        <source>Estimating cell states</source>
        <translation>正在估计细胞状态</translation>
    </message>
    <message>
        <source>Refining cell states</source>
        <translation>正在优化细胞状态</translation>
    </message>
    <message>
        <source>Checking cell states</source>
        <translation>正在检查细胞状态</translation>
    </message>
    <message>
        <source>Finding hubs</source>
        <translation>正在查找生态位</translation>
    </message>
    <message>
        <source>Laying out the UMAP</source>
        <translation>正在生成 UMAP</translation>
    </message>
    <message>
        <source>Loss per spot</source>
        <translation>每点位损失</translation>
    </message>
    <message>
        <source>Spots with no counts in the genes used: %1. Their shares are estimated from their neighbours, or from the average spot.</source>
        <translation>所用基因均无计数的点位：%1。其占比根据近邻或平均点位估计。</translation>
    </message>
    <message>
        <source>deconvolution</source>
        <translation>反卷积</translation>
    </message>
    <message>
        <source>Reading the histology</source>
        <translation>正在读取组织学图像</translation>
    </message>
    <message>
        <source>Finding each state&apos;s expression</source>
        <translation>正在计算各状态的表达</translation>
    </message>
    <message>
        <source>Genes that mark each cell state. Without them, states are found from the data and shown with their top genes.</source>
        <translation>标志各细胞状态的基因。未提供时，从数据中发现状态，并显示其代表基因。</translation>
    </message>
    <message>
        <source>Find states from</source>
        <translation>状态来源</translation>
    </message>
    <message>
        <source>Archetypes</source>
        <translation>原型</translation>
    </message>
    <message>
        <source>Markers and archetypes</source>
        <translation>标志基因和原型</translation>
    </message>
    <message>
        <source>Number of states</source>
        <translation>状态数</translation>
    </message>
    <message>
        <source>How many archetypes to find; without markers each becomes a state. More give finer states. Left unset, it is chosen from the data.</source>
        <translation>要查找的原型数；没有标志基因时每个原型成为一个状态。越多状态越细。未设置时根据数据选定。</translation>
    </message>
    <message>
        <source>Number of hubs</source>
        <translation>生态位数</translation>
    </message>
    <message>
        <source>How many groups of spots with like composition to form. More give smaller territories. Left unset, it is chosen from the data.</source>
        <translation>将组成相似的点位分成多少组。越多分区越小。未设置时根据数据选定。</translation>
    </message>
    <message>
        <source>Use the image</source>
        <translation>使用图像</translation>
    </message>
    <message>
        <source>Lets the H&amp;E under each spot inform its shares, as far as it predicts them, and counts nuclei.</source>
        <translation>按其预测能力，利用各点位下的 H&amp;E 图像辅助估计占比，并对细胞核计数。</translation>
    </message>
    <message>
        <source>Use neighbouring spots</source>
        <translation>使用相邻点位</translation>
    </message>
    <message>
        <source>Lets the spots around each spot inform its shares, as far as they predict them, and its hub.</source>
        <translation>按其预测能力，利用周围点位辅助估计各点位的占比及所属生态位。</translation>
    </message>
    <message>
        <source>Tumour states</source>
        <translation>肿瘤状态</translation>
    </message>
    <message>
        <source>Split states</source>
        <translation>拆分状态</translation>
    </message>
    <message>
        <source>States to split into their subtypes, separated by semicolons.</source>
        <translation>要拆分为亚型的状态，以分号分隔。</translation>
    </message>
    <message>
        <source>Merge states</source>
        <translation>合并状态</translation>
    </message>
    <message>
        <source>Groups of states to add up, such as A + B; C + D.</source>
        <translation>要加总的状态组，如 A + B; C + D。</translation>
    </message>
    <message>
        <source>New states</source>
        <translation>新状态</translation>
    </message>
    <message>
        <source>How many of the archetypes that match no marked state become states of their own.</source>
        <translation>在不匹配任何已标志状态的原型中，有多少个成为独立状态。</translation>
    </message>
    <message>
        <source>How many of the most abundant genes to use, besides the markers. More take longer.</source>
        <translation>除标志基因外，使用多少个丰度最高的基因。越多耗时越长。</translation>
    </message>
    <message>
        <source>Deconvolve spots</source>
        <translation>点位反卷积</translation>
    </message>
    <message>
        <source>Deconvolve</source>
        <translation>反卷积</translation>
    </message>
    <message>
        <source>Estimates each cell state&apos;s share of the RNA in every spot, and groups spots of like composition into hubs.</source>
        <translation>估计每个点位中各细胞状态的 RNA 占比，并将组成相似的点位归为生态位。</translation>
    </message>
    <message>
        <source>None of these markers (%1) is among the genes counted in %2 (%3). Use markers for this species, named as the data name their genes, or deconvolve without markers.</source>
        <translation>这些标志基因（%1）均不在 %2 的计数基因（%3）中。请使用此物种且命名与数据一致的标志基因，或不用标志基因进行反卷积。</translation>
    </message>
    <message>
        <source>Only &quot;%1&quot; has markers among the genes counted in %2. Give markers for at least two states, or deconvolve without markers.</source>
        <translation>只有“%1”的标志基因在 %2 的计数基因中。请至少为两个状态提供标志基因，或不用标志基因进行反卷积。</translation>
    </message>
    <message>
        <source>It lists %1 states, and at most %2 can be told apart. Keep those that you expect in this tissue.</source>
        <translation>其中列有 %1 个状态，最多可区分 %2 个。请保留预期存在于此组织中的状态。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left out: none of its markers (%2) is among the genes counted.</source>
        <translation>已略去“%1”：其标志基因（%2）均不在计数基因中。</translation>
    </message>
    <message>
        <source>Markers not among the genes counted, and so not used (%1): %2</source>
        <translation>不在计数基因中而未使用的标志基因（%1）：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not found in this tissue, so it has no subtypes. Split another state.</source>
        <translation>此组织中未发现“%1”，因此它没有亚型。请拆分其他状态。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be merged. Join two or more of these states with plus signs: %2.</source>
        <translation>无法合并“%1”。请用加号连接以下状态中的两个或更多：%2。</translation>
    </message>
    <message>
        <source>There is no state &quot;%1&quot; to split. Name one of these: %2.</source>
        <translation>没有可拆分的状态“%1”。请从中指定：%2。</translation>
    </message>
    <message>
        <source>Merging would leave only one state. Leave at least one out of the group.</source>
        <translation>合并后将只剩一个状态。请至少留一个不参与合并。</translation>
    </message>
    <message>
        <source>Archetype %1</source>
        <translation>原型 %1</translation>
    </message>
    <message>
        <source>Not found in this tissue: %1</source>
        <translation>此组织中未发现：%1</translation>
    </message>
    <message>
        <source>Not supported by the data, so do not rely on the share shown: %1</source>
        <translation>数据不支持，请勿依赖所示占比：%1</translation>
    </message>
    <message>
        <source>Hard to tell from another state, so consider merging: %1</source>
        <translation>难以与另一状态区分，可考虑合并：%1</translation>
    </message>
    <message>
        <source>These archetypes match no state, and can be added as new states: %1</source>
        <translation>以下原型不匹配任何状态，可添加为新状态：%1</translation>
    </message>
    <message>
        <source>Share of each spot&apos;s RNA</source>
        <translation>各点位的 RNA 占比</translation>
    </message>
    <message>
        <source>Latent space</source>
        <translation>潜在空间</translation>
    </message>
    <message>
        <source>UMAP of the latent space</source>
        <translation>潜在空间的 UMAP</translation>
    </message>
    <message>
        <source>Anchors and archetypes</source>
        <translation>锚点和原型</translation>
    </message>
    <message>
        <source>Composition of each hub</source>
        <translation>各生态位的组成</translation>
    </message>
    <message>
        <source>Uncertainty of each share</source>
        <translation>各占比的不确定性</translation>
    </message>
    <message>
        <source>Fit and tissue</source>
        <translation>拟合与组织</translation>
    </message>
    <message>
        <source>Expression of each state</source>
        <translation>各状态的表达</translation>
    </message>
    <message>
        <source>Variance that the image explains</source>
        <translation>图像解释的方差</translation>
    </message>
    <message>
        <source>Cell states and hubs</source>
        <translation>细胞状态和生态位</translation>
    </message>
    <message>
        <source>Spots of %1 that lie outside its image, and are fitted without it: %2.</source>
        <translation>%1 中位于图像之外、未用图像拟合的点位：%2。</translation>
    </message>
    <message>
        <source>The image of %1 is blank under its spots, so it was not used.</source>
        <translation>%1 的图像在点位下为空白，因此未使用。</translation>
    </message>
    <message>
        <source>The image of %1 has one hue, so its darkness stands for haematoxylin.</source>
        <translation>%1 的图像只有一种色调，因此以其深浅代表苏木精。</translation>
    </message>
    <message>
        <source>Nuclei were not counted where the image is too coarse to show them: %1.</source>
        <translation>图像过于粗糙而无法显示细胞核之处未作计数：%1。</translation>
    </message>
    <message>
        <source>There is no state &quot;%1&quot; to take as the tumour. Name one of these: %2.</source>
        <translation>没有可作为肿瘤的状态“%1”。请从中指定：%2。</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that it exists and that you may read it.</source>
        <translation>无法读取文件。请检查文件是否存在，以及是否有读取权限。</translation>
    </message>
    <message>
        <source>This is not a project, or its project.json is missing. Choose a folder whose name ends in .tissuary, copied whole.</source>
        <translation>这不是项目，或缺少 project.json。请选择名称以 .tissuary 结尾且完整复制的文件夹。</translation>
    </message>
    <message>
        <source>The file is damaged. Restore the project from a backup.</source>
        <translation>文件已损坏。请从备份恢复项目。</translation>
    </message>
    <message>
        <source>This project was saved by a later Tissuary (%1), in a format that this one does not know. It has not been changed. Open it with that version.</source>
        <translation>此项目由较新版本的 Tissuary（%1）保存，当前版本无法识别其格式。项目未被更改。请用该版本打开。</translation>
    </message>
    <message>
        <source>The project could not be saved (%1). It is still whole, as it was last saved. Free some space, or save it somewhere else.</source>
        <translation>无法保存项目（%1）。项目仍完好，保持上次保存时的状态。请释放空间，或保存到别处。</translation>
    </message>
    <message>
        <source>This part of the project is missing or damaged. If the project was copied, copy its whole folder again; otherwise restore it from a backup.</source>
        <translation>项目的这一部分缺失或已损坏。若项目是复制的，请重新复制整个文件夹；否则请从备份恢复。</translation>
    </message>
    <message>
        <source>A project cannot be saved here. Choose a folder that you may write to.</source>
        <translation>无法在此保存项目。请选择有写入权限的文件夹。</translation>
    </message>
    <message>
        <source>This is a link, and a project may not reach outside its folder. Put the folder itself in its place.</source>
        <translation>这是链接，而项目不能引用其文件夹之外的内容。请用文件夹本身替换它。</translation>
    </message>
    <message>
        <source>Something of this name exists already, and is not replaced. Choose another name.</source>
        <translation>已存在同名项，不会被替换。请换一个名称。</translation>
    </message>
    <message>
        <source>The project is open in another Tissuary, on the computer &quot;%1&quot;. Close it there. If it is not open, delete the file project.lock in its folder.</source>
        <translation>项目已在计算机“%1”上的另一个 Tissuary 中打开。请在那里关闭。若并未打开，请删除项目文件夹中的 project.lock 文件。</translation>
    </message>
    <message>
        <source>The project&apos;s folder cannot be written to. Copy it to a folder of your own.</source>
        <translation>无法写入项目文件夹。请将其复制到您自己的文件夹。</translation>
    </message>
    <message>
        <source>Reading the project</source>
        <translation>正在读取项目</translation>
    </message>
    <message>
        <source>Writing the project</source>
        <translation>正在写入项目</translation>
    </message>
    <message>
        <source>It has no geometry.</source>
        <translation>它没有几何形状。</translation>
    </message>
    <message>
        <source>Outlines that crossed themselves, and now cover all that they enclose: %1.</source>
        <translation>自相交、现已覆盖其围住的全部范围的轮廓：%1。</translation>
    </message>
    <message>
        <source>Annotations whose points became discs %1 pixels wide: %2.</source>
        <translation>点已转为直径 %1 像素圆盘的标注：%2。</translation>
    </message>
    <message>
        <source>Annotations whose lines became strokes %1 pixels wide: %2.</source>
        <translation>线已转为宽 %1 像素笔画的标注：%2。</translation>
    </message>
    <message>
        <source>Shapes that were left out because they cover no area: %1.</source>
        <translation>因没有面积而略去的形状：%1。</translation>
    </message>
    <message>
        <source>Annotations whose measurements, nuclei or nested objects were not read: %1.</source>
        <translation>未读取其测量值、细胞核或嵌套对象的标注：%1。</translation>
    </message>
    <message>
        <source>The file holds no annotations.</source>
        <translation>文件不含标注。</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that it exists and that you may open it.</source>
        <translation>无法读取文件。请检查文件是否存在，以及是否有权打开。</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB. Export the annotations without the detections.</source>
        <translation>文件大于 %1 MB。请导出不含检测对象的标注。</translation>
    </message>
    <message>
        <source>The file is cut off or is not GeoJSON (%1). Export the annotations again.</source>
        <translation>文件不完整或不是 GeoJSON（%1）。请重新导出标注。</translation>
    </message>
    <message>
        <source>The file holds more than %L1 objects. Export the annotations without the detections.</source>
        <translation>文件含超过 %L1 个对象。请导出不含检测对象的标注。</translation>
    </message>
    <message>
        <source>Object %1 cannot be read. %2 Mend or remove it, and export the annotations as GeoJSON again.</source>
        <translation>无法读取对象 %1。%2 请修复或删除它，再重新将标注导出为 GeoJSON。</translation>
    </message>
    <message>
        <source>A position is not a pair of numbers of at most a billion.</source>
        <translation>有位置不是一对不超过 10 亿的数字。</translation>
    </message>
    <message>
        <source>Its outline is too tangled to be read.</source>
        <translation>其轮廓过于缠绕，无法读取。</translation>
    </message>
    <message>
        <source>Its type is none of GeoJSON&apos;s.</source>
        <translation>其类型不属于 GeoJSON。</translation>
    </message>
    <message>
        <source>Growing the cells</source>
        <translation>正在生成细胞</translation>
    </message>
    <message>
        <source>Simulated atlas</source>
        <translation>模拟图谱</translation>
    </message>
    <message>
        <source>These data are simulated. They come from no patient.</source>
        <translation>这些是模拟数据，并非来自任何患者。</translation>
    </message>
    <message>
        <source>Simulated tumours and lines</source>
        <translation>模拟肿瘤和细胞系</translation>
    </message>
    <message>
        <source>Simulated bulk</source>
        <translation>模拟 bulk 样本</translation>
    </message>
    <message>
        <source>Drawing the blood</source>
        <translation>正在生成血样</translation>
    </message>
    <message>
        <source>Simulated donors</source>
        <translation>模拟供体</translation>
    </message>
    <message>
        <source>Simulated map</source>
        <translation>模拟降维图</translation>
    </message>
    <message>
        <source>Growing the lineages</source>
        <translation>正在生成谱系</translation>
    </message>
    <message>
        <source>Simulated lineages</source>
        <translation>模拟谱系</translation>
    </message>
    <message>
        <source>cell lines</source>
        <translation>细胞系</translation>
    </message>
    <message>
        <source>tumours</source>
        <translation>肿瘤</translation>
    </message>
    <message>
        <source>Growing the tumours</source>
        <translation>正在生成肿瘤</translation>
    </message>
    <message>
        <source>Growing the cell lines</source>
        <translation>正在生成细胞系</translation>
    </message>
    <message>
        <source>Simulated reprogramming</source>
        <translation>模拟重编程</translation>
    </message>
    <message>
        <source>Cutting the chromatin</source>
        <translation>正在切割染色质</translation>
    </message>
    <message>
        <source>This would be replaced by simulated data. Choose a new or empty folder.</source>
        <translation>此处内容会被模拟数据覆盖。请选择新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>Sampling the marrow</source>
        <translation>正在生成骨髓样本</translation>
    </message>
    <message>
        <source>Simulated therapy</source>
        <translation>模拟治疗</translation>
    </message>
    <message>
        <source>A simulated section has from %1 to %2 spots. Give a size in that range.</source>
        <translation>模拟切片含 %1 至 %2 个点位。请指定此范围内的大小。</translation>
    </message>
    <message>
        <source>Growing the tissue</source>
        <translation>正在生成组织</translation>
    </message>
    <message>
        <source>Staining the section</source>
        <translation>正在为切片染色</translation>
    </message>
    <message>
        <source>Simulated tumour</source>
        <translation>模拟肿瘤</translation>
    </message>
    <message>
        <source>These data are simulated, and the H&amp;E is drawn. They come from no patient.</source>
        <translation>这些是模拟数据，H&amp;E 图像为绘制而成，并非来自任何患者。</translation>
    </message>
    <message>
        <source>Counting the RNA</source>
        <translation>正在对 RNA 计数</translation>
    </message>
    <message>
        <source>The scan is too large to be shown without a pyramid. Export it as pyramidal OME-TIFF.</source>
        <translation>扫描图过大，没有金字塔结构无法显示。请导出为金字塔式 OME-TIFF。</translation>
    </message>
    <message>
        <source>Reading the scan</source>
        <translation>正在读取扫描图</translation>
    </message>
    <message>
        <source>The scan does not look like this section&apos;s own image. Check that it belongs to this sample, and correct its position with the Align tool.</source>
        <translation>扫描图与此切片自带的图像不像。请检查它是否属于此样本，并用对齐工具校正位置。</translation>
    </message>
    <message>
        <source>Spots that fall outside the scan: %1 of %2. Check that it belongs to this sample, and correct its position with the Align tool.</source>
        <translation>落在扫描图之外的点位：%1 / %2。请检查它是否属于此样本，并用对齐工具校正位置。</translation>
    </message>
    <message>
        <source>The picture is too large for a progressive or interlaced file. Save it without that option, or as TIFF.</source>
        <translation>图像作为渐进式或隔行扫描文件过大。请不带该选项保存，或保存为 TIFF。</translation>
    </message>
    <message>
        <source>The scan has too few levels for its size. Export it as pyramidal OME-TIFF.</source>
        <translation>就其大小而言，扫描图的层级太少。请导出为金字塔式 OME-TIFF。</translation>
    </message>
    <message>
        <source>Preparing the scan for low power</source>
        <translation>正在准备扫描图的低倍视图</translation>
    </message>
    <message>
        <source>Unpacking the scan</source>
        <translation>正在解压扫描图</translation>
    </message>
    <message>
        <source>The scan unpacks to over %1 GB. Unpack it first.</source>
        <translation>扫描图解压后超过 %1 GB。请先解压。</translation>
    </message>
    <message>
        <source>The file claims %L1 x %L2 pixels, more than it can hold or than can be shown. Copy or export it again.</source>
        <translation>文件声明为 %L1 x %L2 像素，超出其容量或可显示的范围。请重新复制或导出。</translation>
    </message>
    <message>
        <source>The scan is cut off, damaged or of a kind that is not read. Copy it again, or export it as OME-TIFF.</source>
        <translation>扫描图不完整、已损坏或类型不受支持。请重新复制，或导出为 OME-TIFF。</translation>
    </message>
    <message>
        <source>The scan needs a temporary file, which cannot be made (%1). Check the folder %2.</source>
        <translation>无法创建扫描图所需的临时文件（%1）。请检查文件夹 %2。</translation>
    </message>
    <message>
        <source>There is no room to prepare the scan (%1). Free some space in %2.</source>
        <translation>空间不足，无法准备扫描图（%1）。请释放 %2 的空间。</translation>
    </message>
    <message>
        <source>This is not a scan of a kind that is read. Export it as OME-TIFF, SVS, JPEG or PNG.</source>
        <translation>不支持此类扫描图。请导出为 OME-TIFF、SVS、JPEG 或 PNG。</translation>
    </message>
    <message>
        <source>The TIFF file&apos;s compression is not known, or its strips are over 400 MB. Export it as tiled OME-TIFF.</source>
        <translation>TIFF 文件的压缩方式未知，或其条带超过 400 MB。请导出为分块 OME-TIFF。</translation>
    </message>
    <message>
        <source>The file holds only a label or an overview. Choose the scan itself.</source>
        <translation>文件只含标签或概览图。请选择扫描图本身。</translation>
    </message>
    <message>
        <source>The scan cannot be read (%1). Copy it again, with any folder of the same name.</source>
        <translation>无法读取扫描图（%1）。请连同同名文件夹（如有）重新复制。</translation>
    </message>
    <message>
        <source>unknown format</source>
        <translation>未知格式</translation>
    </message>
    <message>
        <source>The scan is empty or over a million pixels long. Export a part of it.</source>
        <translation>扫描图为空，或边长超过一百万像素。请导出其中一部分。</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>Counts (few: estimates are rough)</source>
        <translation>计数（偏少：估计较粗略）</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>%1 · spots: %2</source>
        <translation>%1 · 点位：%2</translation>
    </message>
    <message>
        <source>Now click the end</source>
        <translation>现在请单击终点</translation>
    </message>
    <message>
        <source> · </source>
        <translation> · </translation>
    </message>
    <message>
        <source>Start of %1</source>
        <translation>%1 的起点</translation>
    </message>
    <message>
        <source>The model expects here</source>
        <translation>模型在此的预期</translation>
    </message>
    <message>
        <source>per 10,000</source>
        <translation>每 10,000</translation>
    </message>
    <message>
        <source>%L1 (%L2 × usual)</source>
        <translation>%L1（通常的 %L2 倍）</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>none supported</source>
        <translation>均未获支持</translation>
    </message>
    <message>
        <source>no samples here</source>
        <translation>此处无样本</translation>
    </message>
    <message>
        <source>rise together</source>
        <translation>同向变化</translation>
    </message>
    <message>
        <source>move apart</source>
        <translation>反向变化</translation>
    </message>
    <message>
        <source>below</source>
        <translation>低于</translation>
    </message>
    <message>
        <source>above the median</source>
        <translation>高于中位数</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>第 95 百分位数</translation>
    </message>
    <message>
        <source>too few cells</source>
        <translation>细胞太少</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>Single regions</source>
        <translation>单个区域</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>All but %1</source>
        <translation>除 %1 外全部</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All within the quality limits</source>
        <translation>质控阈值内的全部</translation>
    </message>
    <message>
        <source>the selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>My gene lists</source>
        <translation>我的基因列表</translation>
    </message>
    <message>
        <source>limits locked</source>
        <translation>范围已锁定</translation>
    </message>
    <message>
        <source>limits typed</source>
        <translation>范围为手动输入</translation>
    </message>
    <message>
        <source>%L1% clipped</source>
        <translation>已截断 %L1%</translation>
    </message>
    <message>
        <source>high values on top</source>
        <translation>高值置顶</translation>
    </message>
    <message>
        <source>shuffled order</source>
        <translation>随机顺序</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>sum over all genes</source>
        <translation>所有基因之和</translation>
    </message>
    <message>
        <source>estimated share of RNA</source>
        <translation>估计的 RNA 占比</translation>
    </message>
    <message>
        <source>number of genes</source>
        <translation>基因数</translation>
    </message>
    <message>
        <source>% of counts</source>
        <translation>占计数的 %</translation>
    </message>
    <message>
        <source>above genes of like abundance</source>
        <translation>高出丰度相近基因的量</translation>
    </message>
    <message>
        <source>ln(1 + counts per 10,000)</source>
        <translation>ln(1 + 每 10,000 计数)</translation>
    </message>
    <message>
        <source>value in the file</source>
        <translation>文件中的值</translation>
    </message>
    <message>
        <source>Hub %1 · %2</source>
        <translation>生态位 %1 · %2</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Saved selections</source>
        <translation>已保存的选区</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>无类别</translation>
    </message>
    <message>
        <source>A figure is 20 to 1,000 mm wide, and its panels are 10 to 1,000 mm high. Choose such a size.</source>
        <translation>插图宽度为 20 至 1,000 mm，子图高度为 10 至 1,000 mm。请在此范围内选择。</translation>
    </message>
    <message>
        <source>The resolution must be from 72 to 2,400 dpi. Choose such a one.</source>
        <translation>分辨率须为 72 至 2,400 dpi。请在此范围内选择。</translation>
    </message>
    <message>
        <source>Text must be from 3 to 36 points. Choose such a size.</source>
        <translation>字号须为 3 至 36 磅。请在此范围内选择。</translation>
    </message>
    <message>
        <source>The panels would be too small for text of %L1 points. Make them larger, or use fewer columns.</source>
        <translation>子图太小，容不下 %L1 磅的文字。请加大子图，或减少列数。</translation>
    </message>
    <message>
        <source>At %1 dpi the figure would have over 200 million pixels. Lower the resolution or the size.</source>
        <translation>在 %1 dpi 下插图将超过 2 亿像素。请降低分辨率或缩小尺寸。</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>图 %1</translation>
    </message>
    <message>
        <source>This is no list of journals in JSON. Correct it, or delete it to get the built-in ones back.</source>
        <translation>这不是 JSON 格式的期刊列表。请更正，或删除它以恢复内置列表。</translation>
    </message>
    <message>
        <source>Tumour</source>
        <translation>肿瘤</translation>
    </message>
    <message>
        <source>Stroma</source>
        <translation>间质</translation>
    </message>
    <message>
        <source>Necrosis</source>
        <translation>坏死</translation>
    </message>
    <message>
        <source>Immune cells</source>
        <translation>免疫细胞</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>add gene lists</source>
        <translation>添加基因列表</translation>
    </message>
    <message>
        <source>change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Nothing is selected. Click a group, or press S and draw a lasso.</source>
        <translation>未选择任何内容。请单击一个组，或按 S 绘制套索。</translation>
    </message>
    <message>
        <source>save %1</source>
        <translation>保存 %1</translation>
    </message>
    <message>
        <source>rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>change quality limits</source>
        <translation>更改质控阈值</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used as a name. Give one that is not empty and not yet in use.</source>
        <translation>“%1”不能用作名称。请提供非空且未被使用的名称。</translation>
    </message>
    <message>
        <source>recolour %1</source>
        <translation>更改 %1 的颜色</translation>
    </message>
    <message>
        <source>The region &quot;%1&quot; is locked. Choose it and press Ctrl+K to unlock it.</source>
        <translation>区域“%1”已锁定。请选中它并按 Ctrl+K 解锁。</translation>
    </message>
    <message>
        <source>That outline encloses nothing, so no region was made or changed.</source>
        <translation>该轮廓未围住任何范围，因此未创建或更改区域。</translation>
    </message>
    <message>
        <source>erase from %1</source>
        <translation>从 %1 擦除</translation>
    </message>
    <message>
        <source>add to %1</source>
        <translation>添加到 %1</translation>
    </message>
    <message>
        <source>draw %1</source>
        <translation>绘制 %1</translation>
    </message>
    <message>
        <source>region</source>
        <translation>区域</translation>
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
        <translation>拟合不佳</translation>
    </message>
    <message>
        <source>Tissue density</source>
        <translation>组织密度</translation>
    </message>
    <message>
        <source>Nuclei</source>
        <translation>细胞核</translation>
    </message>
    <message>
        <source>Mixing entropy</source>
        <translation>混合熵</translation>
    </message>
    <message>
        <source>Clusters of the mixing</source>
        <translation>混合度所用的簇</translation>
    </message>
    <message>
        <source>Mixing of samples</source>
        <translation>样本混合度</translation>
    </message>
    <message>
        <source>Confidence of the call</source>
        <translation>判定置信度</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>In the labelled data set</source>
        <translation>在带标签的数据集中</translation>
    </message>
    <message>
        <source>Global pseudotime</source>
        <translation>全局拟时间</translation>
    </message>
    <message>
        <source>Local clock</source>
        <translation>局部时钟</translation>
    </message>
    <message>
        <source>Gain over clusters (nats)</source>
        <translation>相对于簇的增益（奈特）</translation>
    </message>
    <message>
        <source>Clusters of the baseline</source>
        <translation>基线所用的簇</translation>
    </message>
    <message>
        <source>Pseudotime, %1</source>
        <translation>拟时间，%1</translation>
    </message>
    <message>
        <source>Use of site %1</source>
        <translation>位点 %1 的使用</translation>
    </message>
    <message>
        <source>Activity of %1</source>
        <translation>%1 的活性</translation>
    </message>
    <message>
        <source>Uncertainty of %1</source>
        <translation>%1 的不确定性</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>来自 %2 的 %1</translation>
    </message>
    <message>
        <source>Total counts</source>
        <translation>总计数</translation>
    </message>
    <message>
        <source>Genes detected</source>
        <translation>检出基因数</translation>
    </message>
    <message>
        <source>Mitochondrial share</source>
        <translation>线粒体占比</translation>
    </message>
    <message>
        <source>Score of %1</source>
        <translation>%1 的得分</translation>
    </message>
    <message>
        <source>Films are made by the program ffmpeg, which is not installed. Install it, or export numbered frames.</source>
        <translation>制作视频需要 ffmpeg 程序，但尚未安装。请安装它，或导出带编号的帧。</translation>
    </message>
    <message>
        <source>ffmpeg could not make the film: %1</source>
        <translation>ffmpeg 未能生成视频：%1</translation>
    </message>
    <message>
        <source>Drawing the frames</source>
        <translation>正在绘制帧</translation>
    </message>
    <message>
        <source>A frame could not be written. Check that the disk has room.</source>
        <translation>无法写入帧。请检查磁盘空间。</translation>
    </message>
    <message>
        <source>A dot&apos;s size is the share of the group in which the gene is detected, and its colour the mean.</source>
        <translation>点的大小表示组内检出该基因的比例，颜色表示均值。</translation>
    </message>
    <message>
        <source>Lines are smoothed means, with 95% bands.</source>
        <translation>线为平滑均值，附 95% 区间带。</translation>
    </message>
    <message>
        <source>Lines are Gaussian-process means, with 95% posterior bands. Points are samples, sized by their cells.</source>
        <translation>线为高斯过程均值，附 95% 后验区间带。点为样本，大小表示细胞数。</translation>
    </message>
    <message>
        <source>Columns are sources, and rows are targets.</source>
        <translation>列为来源，行为目标。</translation>
    </message>
    <message>
        <source>The map is a UMAP. Rings mark the models, or the labelled samples if the models are over twice as many.</source>
        <translation>降维图为 UMAP。圆环标出模型；若模型数超过带标签样本的两倍，则标出带标签样本。</translation>
    </message>
    <message>
        <source>Insertions are summed over a cell&apos;s nearest neighbours. A letter&apos;s height is its base&apos;s contribution to the predicted log accessibility.</source>
        <translation>插入数为细胞最近邻的总和。字母高度表示该碱基对预测对数可及性的贡献。</translation>
    </message>
    <message>
        <source>Each row is the mean of a run of cells. Attributions describe the model, not binding.</source>
        <translation>每行为一段连续细胞的均值。归因描述的是模型，而非实际结合。</translation>
    </message>
    <message>
        <source>Hatched slots have fewer than three cells.</source>
        <translation>带斜线的格子少于三个细胞。</translation>
    </message>
    <message>
        <source>The test is a two-sided permutation test of ranks, with the subject as the unit.</source>
        <translation>检验为以受试者为单位的双侧秩置换检验。</translation>
    </message>
    <message>
        <source>Predictions are those of a regression forest for lines outside its fold.</source>
        <translation>预测值为回归森林对折外细胞系的预测。</translation>
    </message>
    <message>
        <source>%1 of them are in the panel.</source>
        <translation>其中 %1 个在子图中。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Split by %1.</source>
        <translation>按 %1 拆分。</translation>
    </message>
    <message>
        <source>Colours show %1.</source>
        <translation>颜色表示 %1。</translation>
    </message>
    <message>
        <source>%1 of them are highlighted.</source>
        <translation>其中 %1 个被突出显示。</translation>
    </message>
    <message>
        <source>The whole image was adjusted: brightness %L1, contrast %L2, %3.</source>
        <translation>整幅图像经过调整：亮度 %L1，对比度 %L2，%3。</translation>
    </message>
    <message>
        <source>all stains</source>
        <translation>全部染色</translation>
    </message>
    <message>
        <source>haematoxylin alone</source>
        <translation>仅苏木精</translation>
    </message>
    <message>
        <source>eosin alone</source>
        <translation>仅伊红</translation>
    </message>
    <message>
        <source>The data are simulated.</source>
        <translation>数据为模拟数据。</translation>
    </message>
    <message>
        <source>Laying out the views</source>
        <translation>正在排布视图</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>正在完成</translation>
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
        <translation>子图 %1：%2</translation>
    </message>
    <message>
        <source>The figure is %1 mm high, and %2 allows %L3. Make the rows lower.</source>
        <translation>插图高 %1 mm，而 %2 允许 %L3。请降低行高。</translation>
    </message>
    <message>
        <source>The font %1 is not installed, so %2 takes its place.</source>
        <translation>未安装字体 %1，已用 %2 代替。</translation>
    </message>
    <message>
        <source>Some text is under the %L1 points that the journal allows: %2.</source>
        <translation>部分文字小于期刊允许的 %L1 磅：%2。</translation>
    </message>
    <message>
        <source>Some labels are cut short or do not fit: %1.</source>
        <translation>部分标签被截断或放不下：%1。</translation>
    </message>
    <message>
        <source>Some labels overlap others: %1.</source>
        <translation>部分标签相互重叠：%1。</translation>
    </message>
    <message>
        <source>No installed font has all the letters of: %1.</source>
        <translation>已安装的字体均无法完整显示：%1。</translation>
    </message>
    <message>
        <source>Its image has only %1 dpi at this size. Attach the full scan, or show more of the tissue.</source>
        <translation>此尺寸下其图像仅有 %1 dpi。请关联完整扫描图，或显示更大范围的组织。</translation>
    </message>
    <message>
        <source>A figure is written as .pdf, .svg, .png or .tiff. End its name with one of these.</source>
        <translation>插图可写为 .pdf、.svg、.png 或 .tiff。请以其中之一作为扩展名。</translation>
    </message>
    <message>
        <source>The picture could not be made: %1. Try another format.</source>
        <translation>无法生成图片：%1。请尝试其他格式。</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Its view has nothing to show.</source>
        <translation>其视图没有内容可显示。</translation>
    </message>
    <message>
        <source>It has no scale bar in microns, since the size of a pixel is not known.</source>
        <translation>像素大小未知，因此没有微米比例尺。</translation>
    </message>
    <message>
        <source>What coloured it is not in the data: %1.</source>
        <translation>其着色依据不在数据中：%1。</translation>
    </message>
    <message>
        <source>Its data set is no longer in the project.</source>
        <translation>其数据集已不在项目中。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Keep them for other genes</source>
        <translation>对其他基因沿用</translation>
    </message>
    <message>
        <source>Colours and points</source>
        <translation>颜色和点</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>色阶</translation>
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
        <translation>蓝色系</translation>
    </message>
    <message>
        <source>Blue to red</source>
        <translation>蓝到红</translation>
    </message>
    <message>
        <source>% of the values</source>
        <translation>% 的数值</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>截断</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Drawing order</source>
        <translation>绘制顺序</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>High values on top</source>
        <translation>高值置顶</translation>
    </message>
    <message>
        <source>Point size</source>
        <translation>点大小</translation>
    </message>
    <message>
        <source>Brightness and contrast</source>
        <translation>亮度和对比度</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>对比度</translation>
    </message>
    <message>
        <source>Stain</source>
        <translation>染色</translation>
    </message>
    <message>
        <source>As scanned</source>
        <translation>扫描原样</translation>
    </message>
    <message>
        <source>Haematoxylin only</source>
        <translation>仅苏木精</translation>
    </message>
    <message>
        <source>Eosin only</source>
        <translation>仅伊红</translation>
    </message>
    <message>
        <source>, …</source>
        <translation>，…</translation>
    </message>
    <message>
        <source>Gene list</source>
        <translation>基因列表</translation>
    </message>
    <message>
        <source>For dot plots, heat maps and a score. To read lists from a file, drop it on the window.</source>
        <translation>用于气泡图、热图和评分。如需从文件读取列表，请将文件拖入窗口。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Symbols or Ensembl ids in any letter case, separated by spaces, commas or lines.</source>
        <translation>基因符号或 Ensembl ID，不区分大小写，以空格、逗号或换行分隔。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Found: %1.</source>
        <translation>已找到：%1。</translation>
    </message>
    <message>
        <source>Tissuary</source>
        <translation>Tissuary</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Choose one, or type your own. Regions of one class are counted together.</source>
        <translation>选择一个或自行输入。同一类别的区域合并统计。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>A locked region cannot be changed, moved or deleted.</source>
        <translation>锁定的区域无法更改、移动或删除。</translation>
    </message>
    <message>
        <source>lock %1</source>
        <translation>锁定 %1</translation>
    </message>
    <message>
        <source>unlock %1</source>
        <translation>解锁 %1</translation>
    </message>
    <message>
        <source>A table of %1 rows</source>
        <translation>%1 行的表格</translation>
    </message>
    <message>
        <source>ATAC fragments of %1 cells</source>
        <translation>%1 个细胞的 ATAC 片段</translation>
    </message>
    <message>
        <source>ATAC fragments, pooled</source>
        <translation>ATAC 片段（已汇总）</translation>
    </message>
    <message>
        <source>%1 from %2 samples</source>
        <translation>%1，来自 %2 个样本</translation>
    </message>
    <message>
        <source>Run on: %1</source>
        <translation>运行范围：%1</translation>
    </message>
    <message>
        <source>Seed %1, took %L2 s</source>
        <translation>种子 %1，耗时 %L2 秒</translation>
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
        <translation>v 的一致性</translation>
    </message>
    <message>
        <source>Agreement in z</source>
        <translation>z 的一致性</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>已对齐</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>另有</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Archetype</source>
        <translation>原型</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>归因</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>碱基</translation>
    </message>
    <message>
        <source>Bayes factor</source>
        <translation>贝叶斯因子</translation>
    </message>
    <message>
        <source>Best pair</source>
        <translation>最佳配对</translation>
    </message>
    <message>
        <source>Binary score</source>
        <translation>二元得分</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>判定为</translation>
    </message>
    <message>
        <source>Centred only</source>
        <translation>仅中心化</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Chromosome</source>
        <translation>染色体</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>清晰度</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Spread over clusters</source>
        <translation>簇间离散度</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>综合</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>成分</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>共识</translation>
    </message>
    <message>
        <source>Coordination</source>
        <translation>协同性</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相关性</translation>
    </message>
    <message>
        <source>Count r</source>
        <translation>计数 r</translation>
    </message>
    <message>
        <source>Counterfactual</source>
        <translation>反事实</translation>
    </message>
    <message>
        <source>Counts a cell</source>
        <translation>每细胞计数</translation>
    </message>
    <message>
        <source>Decoded</source>
        <translation>解码值</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Dependent lines</source>
        <translation>依赖的细胞系</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Disrupted</source>
        <translation>失调</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>P of that trend</source>
        <translation>该趋势的 P</translation>
    </message>
    <message>
        <source>Trend with distance</source>
        <translation>随距离的趋势</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>分歧度</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>抽取数</translation>
    </message>
    <message>
        <source>Dynamic r</source>
        <translation>动态 r</translation>
    </message>
    <message>
        <source>Effect size</source>
        <translation>效应量</translation>
    </message>
    <message>
        <source>Eigenvalue</source>
        <translation>特征值</translation>
    </message>
    <message>
        <source>End</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>If fully mixed</source>
        <translation>完全混合时</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>Explained</source>
        <translation>已解释</translation>
    </message>
    <message>
        <source>F held out</source>
        <translation>留出 F 值</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>已找到</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Spread over slots</source>
        <translation>格间离散度</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>Greatest spread</source>
        <translation>最大离散度</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>生态位</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要性</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>已知</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Least on top</source>
        <translation>最少居首数</translation>
    </message>
    <message>
        <source>Least possible P</source>
        <translation>最小可能 P</translation>
    </message>
    <message>
        <source>Length scale</source>
        <translation>长度尺度</translation>
    </message>
    <message>
        <source>Ligand</source>
        <translation>配体</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>细胞系</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>log₂ fold</source>
        <translation>log₂ 倍数</translation>
    </message>
    <message>
        <source>log₂ ratio</source>
        <translation>log₂ 比值</translation>
    </message>
    <message>
        <source>Gain in logit</source>
        <translation>logit 增益</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>更低</translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation>下四分位数</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>With the mean shift</source>
        <translation>加上均值偏移</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Most mistaken for it</source>
        <translation>最易误判为它</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Motif</source>
        <translation>基序</translation>
    </message>
    <message>
        <source>Mutagenesis</source>
        <translation>诱变</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>居首数</translation>
    </message>
    <message>
        <source>Nats an insertion</source>
        <translation>每次插入奈特数</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Normalised score</source>
        <translation>归一化得分</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>观测值</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>On target</source>
        <translation>靶向率</translation>
    </message>
    <message>
        <source>Only first</source>
        <translation>仅第一组</translation>
    </message>
    <message>
        <source>Only second</source>
        <translation>仅第二组</translation>
    </message>
    <message>
        <source>Ordering</source>
        <translation>有序性</translation>
    </message>
    <message>
        <source>Ordering ratio</source>
        <translation>有序性比值</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Adjusted P</source>
        <translation>校正 P</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>上级</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Path A</source>
        <translation>路径 A</translation>
    </message>
    <message>
        <source>Path B</source>
        <translation>路径 B</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>秩</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Receiver</source>
        <translation>接收方</translation>
    </message>
    <message>
        <source>Receptor</source>
        <translation>受体</translation>
    </message>
    <message>
        <source>Reconstructed</source>
        <translation>重建值</translation>
    </message>
    <message>
        <source>LRP</source>
        <translation>LRP</translation>
    </message>
    <message>
        <source>Resemblance</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation>稳健性</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>尺度</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Selectivity</source>
        <translation>选择性</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>Gene set</source>
        <translation>基因集</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Share inside</source>
        <translation>内部占比</translation>
    </message>
    <message>
        <source>Share of times</source>
        <translation>时间点占比</translation>
    </message>
    <message>
        <source>Share outside</source>
        <translation>外部占比</translation>
    </message>
    <message>
        <source>Mean shift of other types</source>
        <translation>其他类型的均值偏移</translation>
    </message>
    <message>
        <source>Chance of sign</source>
        <translation>符号概率</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>位点</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空间</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>点位</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Strand</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>区段</translation>
    </message>
    <message>
        <source>Strongly selective</source>
        <translation>强选择性</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>受试者</translation>
    </message>
    <message>
        <source>Spread over subjects</source>
        <translation>受试者间离散度</translation>
    </message>
    <message>
        <source>Sum of scores</source>
        <translation>得分之和</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>获支持</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Top genes</source>
        <translation>代表基因</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Without bias</source>
        <translation>去除偏好</translation>
    </message>
    <message>
        <source>Uncorrected</source>
        <translation>未校正</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>上四分位数</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>票数</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>With</source>
        <translation>与</translation>
    </message>
    <message>
        <source>Within states</source>
        <translation>状态内</translation>
    </message>
    <message>
        <source>The correlation, over spots, between a state&apos;s share and its markers&apos; share of the counts. Near 1, the state is what its name says.</source>
        <translation>各点位上某状态的占比与其标志基因计数占比的相关性。接近 1 表示该状态名副其实。</translation>
    </message>
    <message>
        <source>This state was not found here.</source>
        <translation>此处未发现该状态。</translation>
    </message>
    <message>
        <source>The data do not support this state.</source>
        <translation>数据不支持该状态。</translation>
    </message>
    <message>
        <source>It cannot be told apart from %1.</source>
        <translation>无法与 %1 区分。</translation>
    </message>
    <message>
        <source>Split into subtypes…</source>
        <translation>拆分为亚型…</translation>
    </message>
    <message>
        <source>Merge with</source>
        <translation>合并对象</translation>
    </message>
    <message>
        <source>Add a state that the markers miss…</source>
        <translation>添加标志基因遗漏的状态…</translation>
    </message>
    <message>
        <source>Split into its clusters</source>
        <translation>拆回各簇</translation>
    </message>
    <message>
        <source>Split into smaller clusters</source>
        <translation>拆分为更小的簇</translation>
    </message>
    <message>
        <source>split %1</source>
        <translation>拆分 %1</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>合并到</translation>
    </message>
    <message>
        <source>merge %1</source>
        <translation>合并 %1</translation>
    </message>
    <message>
        <source>Cluster all again…</source>
        <translation>全部重新聚类…</translation>
    </message>
    <message>
        <source>Tissue</source>
        <translation>组织</translation>
    </message>
    <message>
        <source>Composition</source>
        <translation>组成</translation>
    </message>
    <message>
        <source>Regions and hubs</source>
        <translation>区域与生态位</translation>
    </message>
    <message>
        <source>Dot plot</source>
        <translation>气泡图</translation>
    </message>
    <message>
        <source>Violins</source>
        <translation>小提琴图</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热图</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Table of a result</source>
        <translation>结果表</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>火山图</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>Along the paths</source>
        <translation>沿路径</translation>
    </message>
    <message>
        <source>Genes by peak</source>
        <translation>按峰值排列的基因</translation>
    </message>
    <message>
        <source>Estimates with intervals</source>
        <translation>估计值与区间</translation>
    </message>
    <message>
        <source>Network over time</source>
        <translation>网络随时间变化</translation>
    </message>
    <message>
        <source>Curves over time</source>
        <translation>曲线随时间变化</translation>
    </message>
    <message>
        <source>Strength of edges</source>
        <translation>边的强度</translation>
    </message>
    <message>
        <source>Edges or prior as a heat map</source>
        <translation>边或先验的热图</translation>
    </message>
    <message>
        <source>Tensor heat map</source>
        <translation>张量热图</translation>
    </message>
    <message>
        <source>Tensor in 3D</source>
        <translation>三维张量</translation>
    </message>
    <message>
        <source>Before and after alignment</source>
        <translation>对齐前后</translation>
    </message>
    <message>
        <source>Cells and bases</source>
        <translation>细胞与碱基</translation>
    </message>
    <message>
        <source>Heat map of a table</source>
        <translation>表格热图</translation>
    </message>
    <message>
        <source>Points of a table</source>
        <translation>表格散点图</translation>
    </message>
    <message>
        <source>Shares of each sample</source>
        <translation>各样本的占比</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Loss or other curves</source>
        <translation>损失或其他曲线</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>玻片</translation>
    </message>
    <message>
        <source>Diversity</source>
        <translation>多样性</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>特征矩阵</translation>
    </message>
    <message>
        <source>Unmixed</source>
        <translation>解混结果</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>As tumours</source>
        <translation>视为肿瘤</translation>
    </message>
    <message>
        <source>Biomarkers</source>
        <translation>生物标志物</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Name exactly one sample sheet.</source>
        <translation>请指定且仅指定一个样本表。</translation>
    </message>
    <message>
        <source>Name the projects to gather, and add --out NAME.tissuary.</source>
        <translation>请指定要汇总的项目，并添加 --out NAME.tissuary。</translation>
    </message>
    <message>
        <source>This is not a project. Name one that was written with --project.</source>
        <translation>这不是项目。请指定用 --project 写出的项目。</translation>
    </message>
    <message>
        <source>Prints the rows of a sample sheet as JSON.</source>
        <translation>以 JSON 格式输出样本表的各行。</translation>
    </message>
    <message>
        <source>Copies the data and results of several projects into a new one.</source>
        <translation>将多个项目的数据和结果复制到一个新项目中。</translation>
    </message>
    <message>
        <source>The project to create.</source>
        <translation>要创建的项目。</translation>
    </message>
    <message>
        <source>Reads just this row of the sample sheet.</source>
        <translation>仅读取样本表中的这一行。</translation>
    </message>
    <message>
        <source>--only chooses a row of a sample sheet. Add --samples SHEET.</source>
        <translation>--only 用于选择样本表中的一行。请添加 --samples SHEET。</translation>
    </message>
    <message>
        <source>Help on this &amp;view</source>
        <translation>此视图的帮助(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Walk-throughs</source>
        <translation>入门教程(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation>查找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;About Tissuary</source>
        <translation>关于 Tissuary(&amp;A)</translation>
    </message>
    <message>
        <source>About Tissuary</source>
        <translation>关于 Tissuary</translation>
    </message>
    <message>
        <source>Tissuary %1

Free software under the GNU General Public License, version 3 or later, with no warranty.

The manual says which papers each method follows. The built-in marker sets were compiled from general knowledge. The German and Chinese texts were translated by a language model.</source>
        <translation>Tissuary %1

依据 GNU 通用公共许可证第 3 版或更高版本发布的自由软件，不提供任何担保。

手册注明了各方法所依据的论文。内置标志基因集根据通用知识整理。德文和中文文本由语言模型翻译。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when Tissuary next starts.</source>
        <translation>语言将在下次启动 Tissuary 时更改。</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>This would need about %L1 GB more of memory, and %L2 GB are free. Close other programs, choose fewer cells or genes, or use a larger computer.</source>
        <translation>这大约还需要 %L1 GB 内存，而目前只有 %L2 GB 可用。请关闭其他程序、减少细胞或基因，或使用内存更大的计算机。</translation>
    </message>
    <message>
        <source>It has no sample &quot;%1&quot;. Choose one of: %2.</source>
        <translation>其中没有样本“%1”。请从以下选择：%2。</translation>
    </message>
    <message>
        <source>These values are scaled, since some are negative, and the model&apos;s were not. Give values such as log2(TPM + 1).</source>
        <translation>这些数值含有负数，说明已缩放，而模型所用的数值未缩放。请提供 log2(TPM + 1) 之类的数值。</translation>
    </message>
    <message>
        <source>Samples left out for repeating an earlier id: %1 (%2).</source>
        <translation>因 ID 与前面重复而排除的样本：%1（%2）。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <comment>verb</comment>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Map</source>
        <comment>verb</comment>
        <translation>绘制轨迹</translation>
    </message>
    <message>
        <source>Measure</source>
        <comment>verb</comment>
        <translation>测量</translation>
    </message>
    <message>
        <source>The ends of the fragments in %1 show the sequence preference of Tn5 in only parts of it, so this seems to be another release of the genome. Give the one that the reads were aligned to, or set the shift yourself (--shift 0,0).</source>
        <translation>%1 中的片段末端仅在部分区域显示出 Tn5 的序列偏好，因此这可能是另一版本的基因组。请提供比对 reads 时所用的基因组，或自行设置偏移（--shift 0,0）。</translation>
    </message>
    <message>
        <source>Match</source>
        <comment>verb</comment>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Choose where to put the files that the command needs</source>
        <translation>选择命令所需文件的存放位置</translation>
    </message>
    <message>
        <source>%1 %2 inputs</source>
        <translation>%1 %2 输入</translation>
    </message>
    <message>
        <source>Copy run as co&amp;mmand line</source>
        <translation>将运行复制为命令行(&amp;M)</translation>
    </message>
    <message>
        <source>The matrix is too large for the memory, and could not be kept in this folder (%1). Free some space there, or use a larger computer.</source>
        <translation>矩阵太大，内存无法容纳，也无法存放在此文件夹中（%1）。请在那里释放一些空间，或使用配置更高的计算机。</translation>
    </message>
    <message>
        <source>Clustering, and laying out the maps</source>
        <translation>正在聚类并生成图谱布局</translation>
    </message>
    <message>
        <source>This result does not record which spots or cells it used. Run the analysis again.</source>
        <translation>此结果未记录所用的点位或细胞。请重新运行分析。</translation>
    </message>
    <message>
        <source>A table of the ids to analyse. Unlike with --where, the others keep their rows, with empty cells.</source>
        <translation>要分析的 ID 表。与 --where 不同，其余的行会保留，单元格为空。</translation>
    </message>
    <message>
        <source>A table with a column for each of some annotations, which lists its groups in the order to use.</source>
        <translation>一个表格，每列对应一项注释，按所需顺序列出其分组。</translation>
    </message>
    <message>
        <source>Some samples have fewer than %1 cells, and count for little. Their times: %2.</source>
        <translation>部分样本少于 %1 个细胞，权重很低。其时间为：%2。</translation>
    </message>
    <message>
        <source>The data do not support the shares of: %1.</source>
        <translation>数据不支持以下状态的占比：%1。</translation>
    </message>
    <message>
        <source>Not measured under these names (%1): %2</source>
        <translation>未以这些名称测量（%1）：%2</translation>
    </message>
    <message>
        <source>Too few cell states were found to test (%1). Deconvolve again, with markers or a reference for this tissue.</source>
        <translation>发现的细胞状态太少（%1），无法检验。请用适合此组织的标志基因或参考重新反卷积。</translation>
    </message>
    <message>
        <source>No command can open %1 as it was used here. Export it as AnnData, and run again with that file.</source>
        <translation>没有命令能按此处的用法打开 %1。请将其导出为 AnnData，再用该文件重新运行。</translation>
    </message>
    <message>
        <source>The mode &quot;reference&quot; needs labelled cells, or a table of genes by cell types.</source>
        <translation>模式 &quot;reference&quot; 需要已标注的细胞，或基因 × 细胞类型的表格。</translation>
    </message>
    <message>
        <source>The markers were not used, because the mode is &quot;%1&quot;.</source>
        <translation>模式为 &quot;%1&quot;，因此未使用标志基因。</translation>
    </message>
    <message>
        <source>The reference was not used, because the mode is &quot;%1&quot;.</source>
        <translation>模式为 &quot;%1&quot;，因此未使用参考。</translation>
    </message>
    <message>
        <source>States cannot be added in that way here. With a reference, add a state by its genes; with archetypes, raise the number of states.</source>
        <translation>此处不能这样添加状态。使用参考时，请通过基因添加状态；使用原型时，请增加状态数。</translation>
    </message>
    <message>
        <source>None of the genes that tell its types apart has counts in %1.</source>
        <translation>区分其类型的基因在 %1 中都没有计数。</translation>
    </message>
    <message>
        <source>The reference has no raw counts of single cells, so all cells are taken to hold as much RNA, and the shares of cells equal those of RNA.</source>
        <translation>参考中没有单细胞的原始计数，因此假定所有细胞的 RNA 量相同，细胞占比等于 RNA 占比。</translation>
    </message>
    <message>
        <source>Matching genes</source>
        <translation>正在匹配基因</translation>
    </message>
    <message>
        <source>No state is named as epithelium or as a tumour. Name the tumour&apos;s states (--tumour), or fit once and right-click one.</source>
        <translation>没有以上皮或肿瘤命名的状态。请指定肿瘤的状态（--tumour），或先拟合一次再右键单击某个状态。</translation>
    </message>
    <message>
        <source>%1, low RNA</source>
        <translation>%1，RNA 低</translation>
    </message>
    <message>
        <source>Low RNA</source>
        <translation>RNA 低</translation>
    </message>
    <message>
        <source>%1, %2 high</source>
        <translation>%1，%2 高</translation>
    </message>
    <message>
        <source>Some hubs are unstable, so do not rely on their borders. See the table of their composition, and try another number of hubs.</source>
        <translation>部分生态位不稳定，请勿依赖其边界。请查看其组成表，并尝试其他生态位数。</translation>
    </message>
    <message>
        <source>Neighbouring spots are no more alike than distant ones, so the hubs are no territories.</source>
        <translation>相邻点位并不比远处的点位更相似，因此这些生态位不构成区域。</translation>
    </message>
    <message>
        <source>The spots differ by no more than noise, so there are no true hubs.</source>
        <translation>点位之间的差异不超过噪声，因此没有真正的生态位。</translation>
    </message>
    <message>
        <source>The spots differ too little to form as many hubs as were asked for.</source>
        <translation>点位差异太小，无法形成所要求数量的生态位。</translation>
    </message>
    <message>
        <source>How the hubs were found</source>
        <translation>生态位的划分方式</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no hubs to merge. Join numbers from 1 to %2 with plus signs, such as 1+2.</source>
        <translation>&quot;%1&quot; 未指定要合并的生态位。请用加号连接 1 到 %2 的数字，例如 1+2。</translation>
    </message>
    <message>
        <source>Stability of the hubs</source>
        <translation>生态位的稳定性</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be added as a state. Write a name, an equals sign and genes that are counted in %2.</source>
        <translation>无法将 &quot;%1&quot; 添加为状态。请写出名称、等号以及在 %2 中有计数的基因。</translation>
    </message>
    <message>
        <source>Labelled single cells, or a table of genes by cell types, in place of markers.</source>
        <translation>已标注的单细胞，或基因 × 细胞类型的表格，用来代替标志基因。</translation>
    </message>
    <message>
        <source>Its cell types</source>
        <translation>其细胞类型</translation>
    </message>
    <message>
        <source>The reference&apos;s column of labels. Left unset, it is the one named cell type. A table of genes by cell types needs none.</source>
        <translation>参考中的标签列。未设置时使用名为 cell type 的列。基因 × 细胞类型的表格不需要此项。</translation>
    </message>
    <message>
        <source>Tumour present</source>
        <translation>存在肿瘤</translation>
    </message>
    <message>
        <source>Takes the epithelium as the tumour, and classes hubs as intratumoral, peritumoral or stromal. Markers alone do not show malignancy.</source>
        <translation>将上皮视为肿瘤，并把生态位分为瘤内、瘤周或间质。仅凭标志基因不能判断恶性。</translation>
    </message>
    <message>
        <source>Archetypes are the most extreme spots of this tissue. With both, the markers are refined for this tissue and fitted again. Left unset, a reference or markers are used if there are any.</source>
        <translation>原型是此组织中最极端的点位。两者并用时，会针对此组织优化标志基因并重新拟合。未设置时，如有参考或标志基因则使用它们。</translation>
    </message>
    <message>
        <source>The states that make up the tumour, separated by semicolons. Left unset, they are those whose names speak of one.</source>
        <translation>构成肿瘤的状态，以分号分隔。未设置时为名称表明是肿瘤的状态。</translation>
    </message>
    <message>
        <source>Labels of the reference</source>
        <translation>参考的标签</translation>
    </message>
    <message>
        <source>A table of the reference&apos;s cells and their types, if its own file has none.</source>
        <translation>参考的细胞及其类型的表格，用于其文件本身没有标签的情况。</translation>
    </message>
    <message>
        <source>Scale of hubs</source>
        <translation>生态位的尺度</translation>
    </message>
    <message>
        <source>How many neighbours each spot or cell is averaged over. More give broader, smoother hubs. Left unset, it is chosen from the data.</source>
        <translation>每个点位或细胞在多少个邻居上取平均。数量越多，生态位越宽、越平滑。未设置时根据数据选择。</translation>
    </message>
    <message>
        <source>Batch correction (Harmony)</source>
        <translation>批次校正（Harmony）</translation>
    </message>
    <message>
        <source>Lets samples and patients share hubs. It can hide a true difference between them.</source>
        <translation>让样本和患者共享生态位。这可能掩盖它们之间的真实差异。</translation>
    </message>
    <message>
        <source>Merge hubs</source>
        <translation>合并生态位</translation>
    </message>
    <message>
        <source>Numbers of hubs to join, such as 1+3. Hubs are numbered again after each merge.</source>
        <translation>要合并的生态位编号，例如 1+3。每次合并后重新编号。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds measurements, not cell types.</source>
        <translation>列 &quot;%1&quot; 是测量值，不是细胞类型。</translation>
    </message>
    <message>
        <source>The reference has no labels. Add a table of its cell types (--reference-annotations), or give a table of genes by cell types.</source>
        <translation>参考没有标签。请添加其细胞类型的表格（--reference-annotations），或提供基因 × 细胞类型的表格。</translation>
    </message>
    <message>
        <source>Name the column that holds the reference&apos;s cell types (--label). It has: %1.</source>
        <translation>请指定参考中存放细胞类型的列（--label）。现有：%1。</translation>
    </message>
    <message>
        <source>The reference spells its genes in another letter case, so it may be of another species. Genes of the same name were taken as the same: %L1.</source>
        <translation>参考的基因名大小写不同，可能来自其他物种。同名基因已视为同一基因：%L1。</translation>
    </message>
    <message>
        <source>A reference needs from 2 to %1 cell types, and this has %L2. Choose another column of labels.</source>
        <translation>参考需要 2 到 %1 种细胞类型，而此参考有 %L2 种。请选择其他标签列。</translation>
    </message>
    <message>
        <source>Types with fewer than %1 cells in the reference, whose profiles are rough: %2</source>
        <translation>参考中少于 %1 个细胞的类型，其表达谱较粗略：%2</translation>
    </message>
    <message>
        <source>Scale of the reference</source>
        <translation>参考的标度</translation>
    </message>
    <message>
        <source>a reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>Cells of the reference left out for having no label: %L1.</source>
        <translation>参考中因没有标签而略去的细胞：%L1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left out: it expresses none of the shared genes.</source>
        <translation>已略去 &quot;%1&quot;：它不表达任何共有基因。</translation>
    </message>
    <message>
        <source>The reference&apos;s values are logarithms, which were undone.</source>
        <translation>参考的值是对数，已将其还原。</translation>
    </message>
    <message>
        <source>The reference does not fit this tissue: the types that were found hold %1% of the RNA, and %2 lead the rest. It may be of another tissue, or lack this one&apos;s main cell type.</source>
        <translation>参考与此组织不符：已发现的类型占 RNA 的 %1%，其余以 %2 为主。它可能来自其他组织，或缺少此组织的主要细胞类型。</translation>
    </message>
    <message>
        <source>The markers do not fit this tissue: the states that were found hold %1% of the RNA, and %2 lead the rest. They may be of another tissue, or lack this one&apos;s main cell type.</source>
        <translation>标志基因与此组织不符：已发现的状态占 RNA 的 %1%，其余以 %2 为主。它们可能来自其他组织，或缺少此组织的主要细胞类型。</translation>
    </message>
    <message>
        <source>%1% of the RNA is unexplained, led by %2. A cell type may be missing.</source>
        <translation>%1% 的 RNA 未得到解释，以 %2 为主。可能缺少某种细胞类型。</translation>
    </message>
    <message>
        <source>Share of each spot&apos;s cells</source>
        <translation>占各点位细胞的比例</translation>
    </message>
    <message>
        <source>Lower 95% limit of each share</source>
        <translation>各占比的 95% 下限</translation>
    </message>
    <message>
        <source>Upper 95% limit of each share</source>
        <translation>各占比的 95% 上限</translation>
    </message>
    <message>
        <source>%1 (not found)</source>
        <translation>%1（未发现）</translation>
    </message>
    <message>
        <source>share of RNA (95% interval)</source>
        <translation>RNA 占比（95% 区间）</translation>
    </message>
    <message>
        <source>Lower 95% limit of %1</source>
        <translation>%1 的 95% 下限</translation>
    </message>
    <message>
        <source>Upper 95% limit of %1</source>
        <translation>%1 的 95% 上限</translation>
    </message>
    <message>
        <source>Share of cells: %1</source>
        <translation>细胞占比：%1</translation>
    </message>
    <message>
        <source>Grouped by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>稳定性</translation>
    </message>
    <message>
        <source>Stability: %L1</source>
        <translation>稳定性：%L1</translation>
    </message>
    <message>
        <source>This hub is unstable: other fits draw it differently.</source>
        <translation>此生态位不稳定：其他拟合给出的范围不同。</translation>
    </message>
    <message>
        <source>Patients with this hub: %1</source>
        <translation>有此生态位的患者：%1</translation>
    </message>
    <message>
        <source>Samples with this hub: %1</source>
        <translation>有此生态位的样本：%1</translation>
    </message>
    <message>
        <source>Make it a state…</source>
        <translation>设为状态…</translation>
    </message>
    <message>
        <source>Take as the tumour…</source>
        <translation>视为肿瘤…</translation>
    </message>
    <message>
        <source>Number and scale of hubs…</source>
        <translation>生态位的数量和尺度…</translation>
    </message>
    <message>
        <source>States left out for not having been found: %1.</source>
        <translation>因未被发现而略去的状态：%1。</translation>
    </message>
    <message>
        <source>Only %1 of its genes (%2) are among those of %3 (%4), and at least %5 are needed. Use a reference with more genes, of the same species and named in the same way.</source>
        <translation>其基因（%2）中只有 %1 个出现在 %3（%4）中，至少需要 %5 个。请使用基因更多、物种相同且基因命名方式相同的参考。</translation>
    </message>
    <message>
        <source>This is an input, so it is not replaced. Write somewhere else.</source>
        <translation>这是输入文件，因此不会被替换。请写入其他位置。</translation>
    </message>
    <message>
        <source>Tissuary has no record of writing this file as it is now, so it is not replaced. Write somewhere else, or move the file away.</source>
        <translation>Tissuary 没有写入此文件当前内容的记录，因此不会替换它。请写入其他位置，或移走该文件。</translation>
    </message>
    <message>
        <source>This file is read-only, so it is not replaced. Write somewhere else.</source>
        <translation>此文件为只读，因此不会被替换。请写入其他位置。</translation>
    </message>
    <message>
        <source>The project has been moved, renamed or unlocked while it was open, so changes are not saved in it. Put it back, or choose File &gt; Save project as.</source>
        <translation>项目在打开期间被移动、重命名或解锁，因此更改不会保存到其中。请将其放回原处，或选择“文件 &gt; 项目另存为”。</translation>
    </message>
    <message>
        <source>Its text is not UTF-8, so letters with accents would be misread. Save the table as CSV (UTF-8), and give that file.</source>
        <translation>其文本不是 UTF-8 编码，带重音的字母会被误读。请将表格另存为 CSV (UTF-8)，并提供该文件。</translation>
    </message>
    <message>
        <source>%1 at least %L2</source>
        <translation>%1 至少 %L2</translation>
    </message>
    <message>
        <source>%1 at most %L2</source>
        <translation>%1 至多 %L2</translation>
    </message>
    <message>
        <source>Quality limits leave out %1 others: %2.</source>
        <translation>质控阈值另排除了 %1 个：%2。</translation>
    </message>
    <message>
        <source>Corrects what info reports: kind=spots|cells-in-tissue|cells|bulk, scale=counts|linear|ln|log2|log10|scaled, or the column of the sample, patient, condition, batch or time. May be repeated.</source>
        <translation>更正 info 报告的内容：kind=spots|cells-in-tissue|cells|bulk、scale=counts|linear|ln|log2|log10|scaled，或 sample、patient、condition、batch、time 所在的列。可重复使用。</translation>
    </message>
    <message>
        <source>These data cannot be taken as %1. Only data with positions can be spots or cells in tissue, and only data without can be cells or bulk samples.</source>
        <translation>这些数据不能视为%1。只有带位置的数据才能是点位或组织中的细胞，只有不带位置的数据才能是细胞或 bulk 样本。</translation>
    </message>
    <message>
        <source>Some values are negative, so they can only be taken as scaled.</source>
        <translation>有些值为负，因此只能视为已缩放的值。</translation>
    </message>
    <message>
        <source>The values reach %L1, which is too large for logarithms.</source>
        <translation>数值高达 %L1，不可能是对数。</translation>
    </message>
    <message>
        <source>spots</source>
        <translation>点位</translation>
    </message>
    <message>
        <source>cells in tissue</source>
        <translation>组织中的细胞</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>细胞</translation>
    </message>
    <message>
        <source>bulk samples</source>
        <translation>bulk 样本</translation>
    </message>
    <message>
        <source>records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>ATAC fragments</source>
        <translation>ATAC 片段</translation>
    </message>
    <message>
        <source>a slide</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>normalised, linear</source>
        <translation>已归一化，线性</translation>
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
        <translation>患者</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>%1, assumed</source>
        <translation>%1（推定）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood. Write kind=%2, scale=%3, or %4=COLUMN.</source>
        <translation>无法理解“%1”。请写 kind=%2、scale=%3 或 %4=列名。</translation>
    </message>
    <message>
        <source>The values of %1 are %2, but those of %3 are %4, and they cannot be compared. Give the raw counts of every sample, or for bulk samples log2(TPM + 1) throughout.</source>
        <translation>%1 的值为%2，而 %3 的值为%4，二者无法比较。请提供每个样本的原始计数；bulk 样本则统一使用 log2(TPM + 1)。</translation>
    </message>
    <message>
        <source>The values of %1 were turned into %2, as the others are.</source>
        <translation>%1 的值已转换为 %2，与其他样本一致。</translation>
    </message>
    <message>
        <source>%2 effect</source>
        <translation>%2 效应</translation>
    </message>
    <message>
        <source>Predicted %2 effect</source>
        <translation>预测的 %2 效应</translation>
    </message>
    <message>
        <source>The values of &quot;%1&quot; are not logarithms. log2(1 + x) was taken.</source>
        <translation>“%1”的值不是对数，已取 log2(1 + x)。</translation>
    </message>
    <message>
        <source>The values of %1 look like logarithms, of a base that they do not show, and linear values are needed.</source>
        <translation>%1 的值像是对数，但无法判断底数，而这里需要线性值。</translation>
    </message>
    <message>
        <source>These are %1, and %2 is for: %3.</source>
        <translation>这些是%1，而 %2 适用于：%3。</translation>
    </message>
    <message>
        <source>They have no positions in a tissue.</source>
        <translation>它们没有组织中的位置。</translation>
    </message>
    <message>
        <source>%1 genes in %2 %3</source>
        <translation>%2 个%3，%1 个基因</translation>
    </message>
    <message>
        <source>Quality limits: %1</source>
        <translation>质控阈值：%1</translation>
    </message>
    <message>
        <source>If these are estimated counts, correct their scale (--describe scale=counts).</source>
        <translation>如果这些是估计计数，请更正其标度（--describe scale=counts）。</translation>
    </message>
    <message>
        <source>(%1) %2</source>
        <translation>(%1) %2</translation>
    </message>
    <message>
        <source>Each gene is scaled to z-scores. In a large group, a column is the mean of several cells or spots.</source>
        <translation>每个基因均缩放为 z 分数。在较大的组中，一列是多个细胞或点位的均值。</translation>
    </message>
    <message>
        <source>Solid edges have an adjusted P below 0.05, and their width is their weight. Dashed edges are not significant.</source>
        <translation>实线边的校正 P 小于 0.05，宽度表示权重。虚线边不显著。</translation>
    </message>
    <message>
        <source>Which droplets of an unfiltered matrix. Left out, they are those that hold a cell.</source>
        <translation>未过滤矩阵中的哪些液滴。不指定时，为含有细胞的液滴。</translation>
    </message>
    <message>
        <source>Some samples list only the genes that were seen in them. Their other genes count as zero.</source>
        <translation>部分样本只列出了其中检测到的基因。其余基因按零计。</translation>
    </message>
    <message>
        <source>controls</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>The file is cut off, or its index is out of date. Copy it again, or remove the index.</source>
        <translation>文件不完整，或其索引已过期。请重新复制，或删除索引。</translation>
    </message>
    <message>
        <source>Spots lie on top of each other, so the column &quot;%1&quot; was taken to name their sections.</source>
        <translation>点位相互重叠，因此按列“%1”区分切片。</translation>
    </message>
    <message>
        <source>Many spots lie on top of each other. If they are of several sections, add a column library_id to obs.</source>
        <translation>许多点位相互重叠。如果它们来自多个切片，请在 obs 中添加 library_id 列。</translation>
    </message>
    <message>
        <source>A table has %L1 rows, more than a sheet of Excel holds. Export it as CSV.</source>
        <translation>有一个表格含 %L1 行，超过了 Excel 工作表的上限。请导出为 CSV。</translation>
    </message>
    <message>
        <source>The matrix is unfiltered, but no droplet stands out from the empty ones as a cell would. All were kept.</source>
        <translation>矩阵未经过滤，但没有液滴像细胞那样有别于空液滴。已全部保留。</translation>
    </message>
    <message>
        <source>The matrix is unfiltered. Droplets that hold a cell, by the test of emptyDrops: %L1 of %L2. The others were left out.</source>
        <translation>矩阵未经过滤。按 emptyDrops 检验含有细胞的液滴：%L1 个，共 %L2 个。其余已略去。</translation>
    </message>
    <message>
        <source>It has no row for the barcode &quot;%1&quot;. Give the table of this run, or remove it.</source>
        <translation>其中没有条形码“%1”对应的行。请提供本次运行的表格，或将其删除。</translation>
    </message>
    <message>
        <source>Of STARsolo&apos;s ways to count, %1 was opened. For another, open its folder.</source>
        <translation>已打开 STARsolo 的计数方式 %1。如需其他方式，请打开其文件夹。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; have several rows. Keep one row for each pair.</source>
        <translation>“%1”与“%2”有多行。每一对请只保留一行。</translation>
    </message>
    <message>
        <source>The table has a row for each pair of names, and several columns of numbers (%1). Call the one that is to be read count.</source>
        <translation>表格中每对名称占一行，且有多个数值列（%1）。请把要读取的列命名为 count。</translation>
    </message>
    <message>
        <source>The table has a row for each pair of names. Pairs that it does not list count as zero.</source>
        <translation>表格中每对名称占一行。未列出的配对按零计。</translation>
    </message>
    <message>
        <source>Of STAR&apos;s columns, number %1 fits the strands of the reads, and was read.</source>
        <translation>STAR 的第 %1 列与读段的链方向相符，已读取该列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the sum of the others, and was left out.</source>
        <translation>“%1”是其余各项之和，已略去。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; does not follow expression as the samples do, and was left out.</source>
        <translation>列“%1”不像各样本那样随表达量变化，已略去。</translation>
    </message>
    <message>
        <source>These columns are not genes, and became annotations: %1.</source>
        <translation>以下列不是基因，已作为注释：%1。</translation>
    </message>
    <message>
        <source>The table has no header, so its columns are named after the file.</source>
        <translation>表格没有表头，因此各列以文件名命名。</translation>
    </message>
    <message>
        <source>The counts are those of the column &quot;%1&quot;.</source>
        <translation>计数取自列“%1”。</translation>
    </message>
    <message>
        <source>It has no counts of a known mitochondrial gene, so max-mitochondrial cannot be applied. Leave that limit out.</source>
        <translation>数据中没有已知线粒体基因的计数，因此无法应用 max-mitochondrial。请去掉该限值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken as the total of each sample, and not as a cell type.</source>
        <translation>“%1”被视为每个样本的总数，而不是细胞类型。</translation>
    </message>
    <message>
        <source>Gene Ontology: biological processes</source>
        <translation>Gene Ontology：生物学过程</translation>
    </message>
    <message>
        <source>%1 and %2 hold the same cells, so they are versions of one matrix and not two samples. Open the one that you mean.</source>
        <translation>%1 与 %2 含有相同的细胞，因此是同一矩阵的不同版本，而不是两个样本。请打开所需的那一个。</translation>
    </message>
    <message>
        <source>How %1 was read</source>
        <translation>%1 的读取方式</translation>
    </message>
    <message>
        <source>Genes are in</source>
        <translation>基因位于</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Columns of values</source>
        <translation>数值列</translation>
    </message>
    <message>
        <source>Corrects what info reports of a count table&apos;s column: NAME=values or NAME=left-out. May be repeated.</source>
        <translation>更正 info 对计数表某列的判断：NAME=values 或 NAME=left-out。可重复。</translation>
    </message>
    <message>
        <source>HGNC&apos;s table of gene names, so that old symbols and aliases are found too. Or a GTF file, which names ids and sums transcripts to genes.</source>
        <translation>HGNC 基因名称表，用于查找旧符号和别名。或 GTF 文件，用于命名 ID 并将转录本汇总为基因。</translation>
    </message>
    <message>
        <source>L&amp;abel the cells…</source>
        <translation>标注细胞(&amp;A)…</translation>
    </message>
    <message>
        <source>Shift+L</source>
        <translation>Shift+L</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>The samples have different panels of genes. Not measured: %1. Views show those as missing, and an analysis uses the genes that all of its samples have.</source>
        <translation>各样本的基因组合不同。未测量：%1。视图将其显示为缺失，分析只使用所有样本共有的基因。</translation>
    </message>
    <message>
        <source>Genes of %1 that were paired by id or alias, under another name: %2 (%3).</source>
        <translation>%1 中按 ID 或别名以其他名称配对的基因：%2（%3）。</translation>
    </message>
    <message>
        <source>Ids that it lists, and that now go by their gene: %1 of %2. Any others stay as they are.</source>
        <translation>已改用基因名的 ID：%1 个，共 %2 个。其余保持不变。</translation>
    </message>
    <message>
        <source>blood and marrow</source>
        <translation>血液和骨髓</translation>
    </message>
    <message>
        <source>brain</source>
        <translation>脑</translation>
    </message>
    <message>
        <source>breast</source>
        <translation>乳腺</translation>
    </message>
    <message>
        <source>gut</source>
        <translation>肠道</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>心脏</translation>
    </message>
    <message>
        <source>kidney</source>
        <translation>肾</translation>
    </message>
    <message>
        <source>liver</source>
        <translation>肝</translation>
    </message>
    <message>
        <source>lung</source>
        <translation>肺</translation>
    </message>
    <message>
        <source>pancreas</source>
        <translation>胰腺</translation>
    </message>
    <message>
        <source>prostate</source>
        <translation>前列腺</translation>
    </message>
    <message>
        <source>skin</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>Human: %1</source>
        <translation>人：%1</translation>
    </message>
    <message>
        <source>Mouse: %1</source>
        <translation>小鼠：%1</translation>
    </message>
    <message>
        <source>Logarithms of transcripts cannot be summed to genes. Give their counts or TPM.</source>
        <translation>转录本的对数值无法汇总为基因。请提供计数或 TPM。</translation>
    </message>
    <message>
        <source>Transcripts were summed to their genes.</source>
        <translation>转录本已汇总为基因。</translation>
    </message>
    <message>
        <source>It lists no gene_id. Give the GTF file that the reads were counted with.</source>
        <translation>其中没有 gene_id。请提供计数时所用的 GTF 文件。</translation>
    </message>
    <message>
        <source>No table of counts has a column of numbers called &quot;%1&quot;. &quot;tissuary info&quot; lists the columns.</source>
        <translation>没有计数表含名为“%1”的数值列。“tissuary info”可列出各列。</translation>
    </message>
    <message>
        <source>Mouse genes are found by symbol, and these have only ids. Add a GTF file, by dropping it on the window or with --aliases.</source>
        <translation>小鼠基因按符号查找，而这些只有 ID。请将 GTF 文件拖入窗口或用 --aliases 添加。</translation>
    </message>
    <message>
        <source>These are transcripts. To sum them to genes, add a GTF file, by dropping it on the window or with --aliases.</source>
        <translation>这些是转录本。要汇总为基因，请将 GTF 文件拖入窗口或用 --aliases 添加。</translation>
    </message>
    <message>
        <source>A GTF file names the genes of other data. Open those, and give this with --aliases, or as the genes of ATAC fragments.</source>
        <translation>GTF 文件用于命名其他数据的基因。请先打开那些数据，再用 --aliases 或作为 ATAC 片段的基因提供此文件。</translation>
    </message>
    <message>
        <source>It is another version of the same matrix.</source>
        <translation>这是同一矩阵的另一版本。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>列 %1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>行 %1</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Scale factors</source>
        <translation>缩放系数</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>Neither the rows (%1) nor the columns (%2) are named as genes are. Say where the genes are, with --genes-in rows or --genes-in columns.</source>
        <translation>行（%1）和列（%2）的名称都不像基因。请用 --genes-in rows 或 --genes-in columns 指明基因所在。</translation>
    </message>
    <message>
        <source>The table&apos;s rows were taken as genes, judging by their names and number.</source>
        <translation>根据名称和数量，表的行被视为基因。</translation>
    </message>
    <message>
        <source>The table&apos;s columns were taken as genes, judging by their names and number.</source>
        <translation>根据名称和数量，表的列被视为基因。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds text, and was left out.</source>
        <translation>列“%1”含文本，已略去。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is a statistic, and was left out.</source>
        <translation>列“%1”是统计量，已略去。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; describes the rows, and was left out.</source>
        <translation>列“%1”是对行的描述，已略去。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is a total, and was left out.</source>
        <translation>列“%1”是合计，已略去。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; was left out, as you asked.</source>
        <translation>已按要求略去列“%1”。</translation>
    </message>
    <message>
        <source>Every column of numbers is left out. Take at least one.</source>
        <translation>所有数值列都被略去。请至少保留一列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood. Write NAME=values or NAME=left-out.</source>
        <translation>无法理解“%1”。请写 NAME=values 或 NAME=left-out。</translation>
    </message>
    <message>
        <source>It sums up others, or is a remark.</source>
        <translation>这是其他项的汇总或备注。</translation>
    </message>
    <message>
        <source>The signature explains almost none of its markers in most of these samples, so it is of another tissue, or lacks their main types. Use one with the cell types that they hold.</source>
        <translation>在多数样本中，该特征矩阵几乎无法解释其标志基因，可能来自其他组织或缺少主要类型。请使用包含这些细胞类型的特征矩阵。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is both what is counted and what groups the samples. Choose cell types for the one, and conditions for the other.</source>
        <translation>“%1”既是计数对象又是样本分组。请分别选择细胞类型和条件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 values, and proportions need from 2 to %3. Choose a column of cell types.</source>
        <translation>“%1”有 %2 个值，而比例分析需要 2 到 %3 个。请选择细胞类型列。</translation>
    </message>
    <message>
        <source>Proportions: %1</source>
        <translation>比例：%1</translation>
    </message>
    <message>
        <source>Proportions of</source>
        <translation>比例对象</translation>
    </message>
    <message>
        <source>The cell types, clusters or hubs to count.</source>
        <translation>要计数的细胞类型、簇或生态位。</translation>
    </message>
    <message>
        <source>Compare proportions</source>
        <translation>比较比例</translation>
    </message>
    <message>
        <source>Tests which cell types are more common in one group of patients or samples.</source>
        <translation>检验哪些细胞类型在某组患者或样本中更常见。</translation>
    </message>
    <message>
        <source>Give markers or a reference, not both.</source>
        <translation>请提供标志基因或参考数据，二者择一。</translation>
    </message>
    <message>
        <source>Fewer than three of the markers are among its genes (%1). Give markers or a reference that name genes in the same way.</source>
        <translation>其基因（%1）中的标志基因不足三个。请提供基因命名方式相同的标志基因或参考数据。</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>小鼠</translation>
    </message>
    <message>
        <source>human</source>
        <translation>人</translation>
    </message>
    <message>
        <source>Cell types (%1)</source>
        <translation>细胞类型（%1）</translation>
    </message>
    <message>
        <source>naming cells</source>
        <translation>细胞注释</translation>
    </message>
    <message>
        <source>Weighing the markers</source>
        <translation>正在权衡标志基因</translation>
    </message>
    <message>
        <source>The genes vary with no regard to each other, as in shuffled data, so nothing is named.</source>
        <translation>各基因彼此独立变化，如同打乱的数据，因此不作命名。</translation>
    </message>
    <message>
        <source>Checking each cell</source>
        <translation>正在检查每个细胞</translation>
    </message>
    <message>
        <source>No cluster has the markers of a known type. Try a reference of this tissue.</source>
        <translation>没有簇具有已知类型的标志基因。请尝试该组织的参考数据。</translation>
    </message>
    <message>
        <source>The built-in markers are model-compiled from general knowledge. The confidence is a score, not a probability.</source>
        <translation>内置标志基因由模型根据一般知识汇编。置信度是评分，不是概率。</translation>
    </message>
    <message>
        <source>Confidence of the cell type</source>
        <translation>细胞类型置信度</translation>
    </message>
    <message>
        <source>Runner-up</source>
        <translation>次选</translation>
    </message>
    <message>
        <source>Genes for</source>
        <translation>支持基因</translation>
    </message>
    <message>
        <source>Genes against</source>
        <translation>反对基因</translation>
    </message>
    <message>
        <source>Moved to other lineages</source>
        <translation>移至其他谱系</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Name the cells</source>
        <translation>注释细胞</translation>
    </message>
    <message>
        <source>Name the cells</source>
        <comment>verb</comment>
        <translation>注释细胞</translation>
    </message>
    <message>
        <source>Suggests a cell type for each cluster, with the genes for and against it, or says Unknown. It finds the species and the tissue by itself.</source>
        <translation>为每个簇建议细胞类型并给出支持和反对的基因，或标为 Unknown。自动识别物种和组织。</translation>
    </message>
    <message>
        <source>The column of clusters to name. Left unset, the cells are clustered first.</source>
        <translation>要注释的簇所在列。不设置则先聚类。</translation>
    </message>
    <message>
        <source>Lists of marker genes, in place of the built-in cell types.</source>
        <translation>标志基因列表，用于替代内置细胞类型。</translation>
    </message>
    <message>
        <source>All built-in cell types</source>
        <translation>所有内置细胞类型</translation>
    </message>
    <message>
        <source>Made in order: 3=B cells names a cluster, and NK cells=T cells renames or merges a type.</source>
        <translation>按顺序执行：3=B cells 命名一个簇，NK cells=T cells 重命名或合并一个类型。</translation>
    </message>
    <message>
        <source>Clusters that were named</source>
        <translation>已注释的簇</translation>
    </message>
    <message>
        <source>The name of each cluster, and why</source>
        <translation>各簇的名称及依据</translation>
    </message>
    <message>
        <source>Genes for and against each type</source>
        <translation>支持和反对各类型的基因</translation>
    </message>
    <message>
        <source>&quot;%1&quot; renames no cluster or type. Write 3=B cells, with one of these: %2.</source>
        <translation>“%1”未指向任何簇或类型。请写成 3=B cells，并使用以下之一：%2。</translation>
    </message>
    <message>
        <source>These cells are one cluster: no split of them is more than noise. The islands of the map mean nothing.</source>
        <translation>这些细胞属于同一个簇：任何划分都只是噪声。图上的岛没有意义。</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>疑点</translation>
    </message>
    <message>
        <source>Distinctness</source>
        <translation>区分度</translation>
    </message>
    <message>
        <source>Nearest cluster</source>
        <translation>最近的簇</translation>
    </message>
    <message>
        <source>Test the splits</source>
        <translation>检验划分</translation>
    </message>
    <message>
        <source>Merges clusters that differ by no more than noise.</source>
        <translation>合并差异不超过噪声的簇。</translation>
    </message>
    <message>
        <source>The genes are ranked, but have no P.</source>
        <translation>基因已排序，但没有 P 值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot divide the comparison. Choose another column than that of the groups, with at most %2 cell types.</source>
        <translation>“%1”无法划分比较。请选择分组列以外、至多含 %2 个细胞类型的列。</translation>
    </message>
    <message>
        <source>No group of &quot;%1&quot; has enough cells and replicates on both sides. Choose broader cell types.</source>
        <translation>“%1”中没有一组在两侧都有足够的细胞和重复。请选择更宽泛的细胞类型。</translation>
    </message>
    <message>
        <source>Not compared, as too few cells or replicates on one side have them: %1.</source>
        <translation>因一侧的细胞或重复太少而未比较：%1。</translation>
    </message>
    <message>
        <source>Cells or spots are not replicates, so these are markers of this sample. They say nothing of other samples.</source>
        <translation>细胞或点位不是重复，因此这些只是本样本的标志基因，不能推及其他样本。</translation>
    </message>
    <message>
        <source>Tiles of the tissue stand in for replicates, so this says nothing of other patients.</source>
        <translation>以组织分块代替重复，因此不能推及其他患者。</translation>
    </message>
    <message>
        <source>Some values are negative, so the column of fold changes holds the difference of the means.</source>
        <translation>部分值为负，因此倍数变化列给出的是均值之差。</translation>
    </message>
    <message>
        <source>The values are not counts. Fold changes take them to be %1.</source>
        <translation>这些值不是计数。倍数变化将其视为%1。</translation>
    </message>
    <message>
        <source>Testing each gene</source>
        <translation>正在检验每个基因</translation>
    </message>
    <message>
        <source>Genes up and down in %1</source>
        <translation>%1 中上调和下调的基因</translation>
    </message>
    <message>
        <source>Leading genes in each group</source>
        <translation>各组的领先基因</translation>
    </message>
    <message>
        <source>Pseudobulk</source>
        <translation>伪批量</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>区组</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下调</translation>
    </message>
    <message>
        <source>Library size</source>
        <translation>文库大小</translation>
    </message>
    <message>
        <source>Replicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>adjusted P &lt; 0.05</source>
        <translation>校正 P &lt; 0.05</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>已检验</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上调</translation>
    </message>
    <message>
        <source>Within each</source>
        <translation>分别在各组内</translation>
    </message>
    <message>
        <source>Cell types or clusters, in each of which the groups are compared.</source>
        <translation>在每个细胞类型或簇内分别比较各组。</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>全部合并</translation>
    </message>
    <message>
        <source>Only rank markers</source>
        <translation>仅对标志基因排序</translation>
    </message>
    <message>
        <source>Ranks single cells or spots by Wilcoxon&apos;s test, and counts no replicates.</source>
        <translation>用 Wilcoxon 检验对单个细胞或点位排序，不考虑重复。</translation>
    </message>
    <message>
        <source>%L1 against %L2 %3</source>
        <translation>%L1 对 %L2 个%3</translation>
    </message>
    <message>
        <source>Wilcoxon rank-sum test of %1</source>
        <translation>%1 的 Wilcoxon 秩和检验</translation>
    </message>
    <message>
        <source>Markers, ranked by Wilcoxon&apos;s rank sums of %1</source>
        <translation>标志基因，按 %1 的 Wilcoxon 秩和排序</translation>
    </message>
    <message>
        <source>Quasi-likelihood test of the sums of %1</source>
        <translation>对 %1 之和的拟似然检验</translation>
    </message>
    <message>
        <source>Moderated t test of the means of %1</source>
        <translation>对 %1 均值的调节 t 检验</translation>
    </message>
    <message>
        <source>too few patients to test</source>
        <translation>患者太少，无法检验</translation>
    </message>
    <message>
        <source>Disrupted genes, in %1</source>
        <translation>失调基因，基于 %1</translation>
    </message>
    <message>
        <source>Cells are not replicates, and the data name too few: a gene called disrupted differs between these cells alone.</source>
        <translation>细胞不是重复，而数据中的重复太少：所谓失调基因仅在这些细胞间有差异。</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>Some groups are of one patient or sample. Their intervals say nothing of others.</source>
        <translation>部分组仅来自一个患者或样本，其区间不能推及其他。</translation>
    </message>
    <message>
        <source>Phenotypic volume, with the range over patients or samples</source>
        <translation>表型体积及其在患者或样本间的范围</translation>
    </message>
    <message>
        <source>Phenotypic volume, with the range over these cells</source>
        <translation>表型体积及其在这些细胞间的范围</translation>
    </message>
    <message>
        <source>Volume of each patient or sample</source>
        <translation>各患者或样本的体积</translation>
    </message>
    <message>
        <source>The model predicts held-out windows poorly (r = %L1), so it names no sites.</source>
        <translation>模型对留出窗口的预测较差（r = %L1），因此不给出位点。</translation>
    </message>
    <message>
        <source>Leading gene sets</source>
        <translation>领先基因集</translation>
    </message>
    <message>
        <source>Running scores</source>
        <translation>累积得分</translation>
    </message>
    <message>
        <source>The sets name genes such as &quot;%1&quot;, and the ranking such as &quot;%2&quot;, and none match. Give sets that name genes in the same way.</source>
        <translation>基因集中的基因形如“%1”，排序表中的形如“%2”，无一匹配。请提供命名方式相同的基因集。</translation>
    </message>
    <message>
        <source>No set has %1 of the ranked genes. Change the limits on size, or give other sets.</source>
        <translation>没有基因集含 %1 个已排序基因。请更改大小限制或提供其他基因集。</translation>
    </message>
    <message>
        <source>each set&apos;s correlation among the replicates</source>
        <translation>各基因集在重复间的相关性</translation>
    </message>
    <message>
        <source>an assumed correlation of %L1</source>
        <translation>假定的相关性 %L1</translation>
    </message>
    <message>
        <source>CAMERA test of %L1 of %L2 sets, with %3; positive means a high %4</source>
        <translation>对 %L2 个基因集中的 %L1 个作 CAMERA 检验，采用%3；正值表示 %4 较高</translation>
    </message>
    <message>
        <source>Pathways</source>
        <translation>通路</translation>
    </message>
    <message>
        <source>Gathered under</source>
        <translation>归并于</translation>
    </message>
    <message>
        <source>Place in the ranking, %</source>
        <translation>排序位置，%</translation>
    </message>
    <message>
        <source>The sets to test: a file, go-process for the human biological processes of the Gene Ontology, or gene-signatures for a few model-compiled ones.</source>
        <translation>要检验的基因集：文件，或 go-process（基因本体的人类生物过程），或 gene-signatures（少量由模型汇编的基因集）。</translation>
    </message>
    <message>
        <source>Interferon, hypoxia and other signatures (model-compiled)</source>
        <translation>干扰素、缺氧及其他特征（模型汇编）</translation>
    </message>
    <message>
        <source>Its genes have no P, for want of replicates, so no set can be tested either.</source>
        <translation>因缺少重复，其基因没有 P 值，故也无法检验基因集。</translation>
    </message>
    <message>
        <source>%1 of its rows repeat a gene, so it seems to hold several rankings. Name them in a column called group.</source>
        <translation>有 %1 行的基因重复，似乎含多个排序。请在名为 group 的列中注明。</translation>
    </message>
    <message>
        <source>States left out since their markers do not support their shares: %1.</source>
        <translation>因标志基因不支持其比例而略去的状态：%1。</translation>
    </message>
    <message>
        <source>Hubs: %1</source>
        <translation>生态位：%1</translation>
    </message>
    <message>
        <source>Candidates by strength and specificity, which is no test</source>
        <translation>按强度和特异性排列的候选（非检验）</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>特异性</translation>
    </message>
    <message>
        <source>These data lack many of the reference&apos;s markers, so its next best genes were used too.</source>
        <translation>这些数据缺少参考数据的许多标志基因，因此也使用了次优基因。</translation>
    </message>
    <message>
        <source>A match: its markers, and no difference found</source>
        <translation>匹配：具有其标志基因且未发现差异</translation>
    </message>
    <message>
        <source>Share of its markers</source>
        <translation>其标志基因的占比</translation>
    </message>
    <message>
        <source>The patients, or else the samples</source>
        <translation>患者，否则为样本</translation>
    </message>
    <message>
        <source>Reference cells, in all candidates</source>
        <translation>参考细胞（全部候选基因）</translation>
    </message>
    <message>
        <source>In A</source>
        <translation>属于 A</translation>
    </message>
    <message>
        <source>Holds in</source>
        <translation>成立于</translation>
    </message>
    <message>
        <source>patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>tiles of the tissue</source>
        <translation>组织分块</translation>
    </message>
    <message>
        <source>%1 %2, paired</source>
        <translation>%1 个%2，配对</translation>
    </message>
    <message>
        <source>%1 against %2 %3</source>
        <translation>%1 对比 %2 %3</translation>
    </message>
    <message>
        <source>%1, within %2 batches</source>
        <translation>%1，在 %2 个批次内</translation>
    </message>
    <message>
        <source>The labels that name what is counted once. Left unset, these are the patients, or else the samples.</source>
        <translation>指明计数单位的标签。不设置时为患者，否则为样本。</translation>
    </message>
    <message>
        <source>Spots or cells with no value in &quot;%1&quot; were left out: %2.</source>
        <translation>已略去“%1”中无值的点位或细胞：%2。</translation>
    </message>
    <message>
        <source>The test is paired, so replicates with only one of the groups were left out: %1.</source>
        <translation>检验为配对检验，因此略去了只含一组的重复：%1。</translation>
    </message>
    <message>
        <source>The test is not paired, so replicates with both groups were left out: %1.</source>
        <translation>检验为非配对检验，因此略去了同时含两组的重复：%1。</translation>
    </message>
    <message>
        <source>All are of one patient, so the test counts samples, and says nothing of other patients.</source>
        <translation>全部来自同一患者，因此检验以样本计数，不能推及其他患者。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; counts some patients several times, so P is too small. Leave the replicates unset to count each once.</source>
        <translation>“%1”将部分患者重复计数，P 值偏小。不设置重复即可每位只计一次。</translation>
    </message>
    <message>
        <source>No batch of &quot;%1&quot; holds both groups, so a difference between the groups cannot be told from one between batches.</source>
        <translation>“%1”中没有批次同时含两组，因此无法区分组间差异和批次差异。</translation>
    </message>
    <message>
        <source>The data name no patients or samples. Open several samples together, or choose the column of the replicates.</source>
        <translation>数据未注明患者或样本。请同时打开多个样本，或选择重复所在列。</translation>
    </message>
    <message>
        <source>There are too few replicates in &quot;%1&quot; (with both groups: %2; with only %3: %4; with only %5: %6). A test needs two with both, or two with each.</source>
        <translation>“%1”中的重复太少（含两组：%2；仅含 %3：%4；仅含 %5：%6）。检验需要两个同时含两组的重复，或每组各两个。</translation>
    </message>
    <message>
        <source>Proportions</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Moderated t test of the logits of the shares in %1</source>
        <translation>对 %1 中比例 logit 的调节 t 检验</translation>
    </message>
    <message>
        <source>Genes left out for not being measured in every sample: %L1.</source>
        <translation>因未在所有样本中测量而略去的基因：%L1。</translation>
    </message>
    <message>
        <source>%1; not measured in all</source>
        <translation>%1；并非全部测量</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已编辑）</translation>
    </message>
    <message>
        <source>assign to %1</source>
        <translation>分配到 %1</translation>
    </message>
    <message>
        <source>Stability: %1. Distinctness: %2.</source>
        <translation>稳定性：%1。区分度：%2。</translation>
    </message>
    <message>
        <source>Most of these cells look like doublets.</source>
        <translation>这些细胞多数像双细胞。</translation>
    </message>
    <message>
        <source>These cells stand out by their low quality.</source>
        <translation>这些细胞的特点是质量低。</translation>
    </message>
    <message>
        <source>This cluster is unstable: a sample of the cells draws it differently.</source>
        <translation>此簇不稳定：抽样后的划分不同。</translation>
    </message>
    <message>
        <source>Change cluster %1 to</source>
        <translation>将簇 %1 改为</translation>
    </message>
    <message>
        <source>name cluster %1</source>
        <translation>命名簇 %1</translation>
    </message>
    <message>
        <source>Another name…</source>
        <translation>其他名称…</translation>
    </message>
    <message>
        <source>More or fewer clusters, on the same map. Merges and splits are dropped.</source>
        <translation>在同一张图上增减簇数。已有的合并和拆分将被丢弃。</translation>
    </message>
    <message>
        <source>Resolution %L1</source>
        <translation>分辨率 %L1</translation>
    </message>
    <message>
        <source>change the resolution</source>
        <translation>更改分辨率</translation>
    </message>
    <message>
        <source>Dots are estimates, and lines are 95% intervals.</source>
        <translation>点为估计值，线为 95% 区间。</translation>
    </message>
    <message>
        <source>Bars of a table</source>
        <translation>表格条形图</translation>
    </message>
    <message>
        <source>Each replicate</source>
        <translation>各重复</translation>
    </message>
    <message>
        <source>A time course is opened by itself, or with other such tables as its conditions.</source>
        <translation>时间序列需单独打开，或与作为其他条件的同类表格一起打开。</translation>
    </message>
    <message>
        <source>Some subtypes were clear in only one value of &quot;%1&quot;, so they got a broader name in all.</source>
        <translation>部分亚型仅在“%1”的某个取值中明确，因此统一使用了更宽泛的名称。</translation>
    </message>
    <message>
        <source>Groups that name the ends</source>
        <translation>用于命名终点的分组</translation>
    </message>
    <message>
        <source>Finding the ends</source>
        <translation>正在寻找终点</translation>
    </message>
    <message>
        <source>Finding the genes that lead</source>
        <translation>正在寻找先导基因</translation>
    </message>
    <message>
        <source>No cell on the map has the id &quot;%1&quot;. Give one such as %2.</source>
        <translation>图上没有 ID 为“%1”的细胞。请给出类似 %2 的 ID。</translation>
    </message>
    <message>
        <source>The root is &quot;%1&quot;, going by its name. To move it, press J and click the earliest cells.</source>
        <translation>根据名称，起点为“%1”。要移动起点，请按 J 并单击最早的细胞。</translation>
    </message>
    <message>
        <source>The root is a guess, and the order of everything depends on it. Press J and click the earliest cells.</source>
        <translation>起点是猜测的，而所有顺序都取决于它。请按 J 并单击最早的细胞。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an edit of ends. Write add=ID or remove=ID.</source>
        <translation>“%1”不是对终点的编辑。请写 add=ID 或 remove=ID。</translation>
    </message>
    <message>
        <source>The last end cannot be removed. Add another first.</source>
        <translation>无法删除最后一个终点。请先添加另一个。</translation>
    </message>
    <message>
        <source>There are too many ends. Undo some.</source>
        <translation>终点太多。请撤销一些。</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>终点 %1</translation>
    </message>
    <message>
        <source>Ends, and possible ones</source>
        <translation>终点及可能的终点</translation>
    </message>
    <message>
        <source>The cells reach hardly beyond their noise, so the order is rough and no branches were sought.</source>
        <translation>细胞间的差异几乎不超过噪声，因此顺序较粗略，且未寻找分支。</translation>
    </message>
    <message>
        <source>Some cells form islands, which were joined where they are closest. The order across a gap is a guess, so leave out cells of other lineages.</source>
        <translation>部分细胞形成孤岛，已在最近处连接。跨越间隙的顺序是猜测，请排除其他谱系的细胞。</translation>
    </message>
    <message>
        <source>Possible further ends: %1. The legend&apos;s menu adds them.</source>
        <translation>其他可能的终点：%1。可通过图例菜单添加。</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Principal components of the branches</source>
        <translation>分支的主成分</translation>
    </message>
    <message>
        <source>Map with branches</source>
        <translation>带分支的图</translation>
    </message>
    <message>
        <source>Fates are the chances of an absorbing random walk, as in Palantir (Setty et al., Nature Biotechnology 37, 451, 2019).</source>
        <translation>命运为吸收随机游走的概率，同 Palantir（Setty et al., Nature Biotechnology 37, 451, 2019）。</translation>
    </message>
    <message>
        <source>&amp;Branches</source>
        <translation>分支(&amp;B)</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Parts from</source>
        <translation>分出自</translation>
    </message>
    <message>
        <source>Fate: %1</source>
        <translation>命运：%1</translation>
    </message>
    <message>
        <source>Find branches</source>
        <translation>寻找分支</translation>
    </message>
    <message>
        <source>From one root, finds the ends, a pseudotime, the fates of each cell and the genes that lead them.</source>
        <translation>从一个起点出发，找出终点、拟时间、每个细胞的命运及其先导基因。</translation>
    </message>
    <message>
        <source>Cell types or clusters, which name the root and the ends.</source>
        <translation>用于命名起点和终点的细胞类型或簇。</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The group of the earliest cells. A click on the map can move the root later.</source>
        <translation>最早细胞所在的组。之后可在图上单击以移动起点。</translation>
    </message>
    <message>
        <source>Suggest one</source>
        <translation>自动建议</translation>
    </message>
    <message>
        <source>Draw on</source>
        <translation>绘制于</translation>
    </message>
    <message>
        <source>The map is only for showing the result.</source>
        <translation>该图仅用于显示结果。</translation>
    </message>
    <message>
        <source>A new UMAP</source>
        <translation>新的 UMAP</translation>
    </message>
    <message>
        <source>Root cell</source>
        <translation>起点细胞</translation>
    </message>
    <message>
        <source>A cell&apos;s id, or COLUMN=VALUE. It takes the place of the root above.</source>
        <translation>细胞 ID 或 COLUMN=VALUE。将取代上面的起点。</translation>
    </message>
    <message>
        <source>add=ID makes a cell an end, and remove=ID takes away the end nearest to a cell.</source>
        <translation>add=ID 将细胞设为终点，remove=ID 删除离该细胞最近的终点。</translation>
    </message>
    <message>
        <source>These cells differ by no more than noise, so there is no trajectory to follow.</source>
        <translation>这些细胞的差异不超过噪声，没有可追踪的轨迹。</translation>
    </message>
    <message>
        <source>The cell cycle was taken out, since dividing cells would pass for a branch.</source>
        <translation>已去除细胞周期，否则分裂中的细胞会被误认为分支。</translation>
    </message>
    <message>
        <source>Trunk</source>
        <translation>主干</translation>
    </message>
    <message>
        <source>Fate probabilities</source>
        <translation>命运概率</translation>
    </message>
    <message>
        <source>Genes that lead each branch, as the cells part</source>
        <translation>细胞分化处各分支的先导基因</translation>
    </message>
    <message>
        <source>comparing conditions along a branch</source>
        <translation>沿分支比较条件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 values, and from 2 to 6 conditions can be compared.</source>
        <translation>“%1”有 %2 个值，而可比较的条件为 2 到 6 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; seems to hold one lineage, which centring would remove. Its calls come from the values as they are, and only clear ones are made. For more, add models of other lineages.</source>
        <translation>“%1”似乎只含一个谱系，中心化会将其消除。其判定基于原始值，且只给出明确的判定。如需更多，请加入其他谱系的模型。</translation>
    </message>
    <message>
        <source>&amp;Click or draw a path, or click a root</source>
        <translation>单击或绘制路径，或单击起点(&amp;C)</translation>
    </message>
    <message>
        <source>Patients left out of the tests of change, for having no sample before or none after: %1.</source>
        <translation>因缺少前或后的样本而未纳入变化检验的患者：%1。</translation>
    </message>
    <message>
        <source>Change within patients, from the start to the last sample</source>
        <translation>患者内从起始到末次样本的变化</translation>
    </message>
    <message>
        <source>Difference between conditions in that change</source>
        <translation>该变化在条件间的差异</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Patients rising</source>
        <translation>上升的患者数</translation>
    </message>
    <message>
        <source>Change in log odds</source>
        <translation>对数几率的变化</translation>
    </message>
    <message>
        <source>Each gets its own fit, and their patients are compared.</source>
        <translation>各自拟合，并比较其患者。</translation>
    </message>
    <message>
        <source>Who was followed. Left unset, it is the column named so.</source>
        <translation>随访对象。不设置时取同名列。</translation>
    </message>
    <message>
        <source>No edge is supported. That is no evidence that there is none: it takes samples close in time, over several rises and falls of both types.</source>
        <translation>没有得到支持的边。这不能证明不存在：需要时间上密集的样本，并覆盖两种类型的多次升降。</translation>
    </message>
    <message>
        <source>Types left out since some condition has no values of them: %1.</source>
        <translation>因某条件无其数值而略去的类型：%1。</translation>
    </message>
    <message>
        <source>change the ends</source>
        <translation>更改终点</translation>
    </message>
    <message>
        <source>move the root</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>adj. P %L1</source>
        <translation>校正 P
%L1</translation>
    </message>
    <message>
        <source>Remove this end</source>
        <translation>删除此终点</translation>
    </message>
    <message>
        <source>Add the possible end %1</source>
        <translation>添加可能的终点 %1</translation>
    </message>
    <message>
        <source>%1 (runner-up)</source>
        <translation>%1（次选）</translation>
    </message>
    <message>
        <source>Each type over time</source>
        <translation>各类型随时间的变化</translation>
    </message>
    <message>
        <source>Thick lines are Gaussian-process means, with 95% bands. Points are samples, and thin lines join those of a patient. P is by permuting patients.</source>
        <translation>粗线为高斯过程均值及 95% 区间带。点为样本，细线连接同一患者的样本。P 值通过置换患者得到。</translation>
    </message>
    <message>
        <source>&amp;Root, ends and condition…</source>
        <translation>起点、终点和条件(&amp;R)…</translation>
    </message>
    <message>
        <source>%1 · pseudotime %L2</source>
        <translation>%1 · 拟时间 %L2</translation>
    </message>
    <message>
        <source>Export a film along it…</source>
        <translation>沿此路径导出影片…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>A node&apos;s area is the type&apos;s share, and an arrow&apos;s width the strength of an association. Any faint arrows are not supported.</source>
        <translation>节点面积表示该类型的比例，箭头宽度表示关联强度。浅色箭头未得到支持。</translation>
    </message>
    <message>
        <source>Also holds</source>
        <translation>还包含</translation>
    </message>
    <message>
        <source>Make a region of the selection</source>
        <translation>由选区生成区域</translation>
    </message>
    <message>
        <source>Detect the tissue</source>
        <translation>检测组织</translation>
    </message>
    <message>
        <source>Pixel size…</source>
        <translation>像素大小…</translation>
    </message>
    <message>
        <source>Remove the rulers and points</source>
        <translation>移除标尺和计数点</translation>
    </message>
    <message>
        <source>remove the marks</source>
        <translation>移除标记</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Wand</source>
        <translation>魔棒(&amp;W)</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>&amp;Count points</source>
        <translation>点计数(&amp;C)</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Sho&amp;w</source>
        <translation>显示(&amp;W)</translation>
    </message>
    <message>
        <source>Show n&amp;uclei</source>
        <translation>显示细胞核(&amp;U)</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>Export the nuclei for QuPath…</source>
        <translation>为 QuPath 导出细胞核…</translation>
    </message>
    <message>
        <source>Show tra&amp;nscripts</source>
        <translation>显示转录本(&amp;N)</translation>
    </message>
    <message>
        <source>Br&amp;ightness, stains and channels…</source>
        <translation>亮度、染色和通道(&amp;I)…</translation>
    </message>
    <message>
        <source>protein intensities</source>
        <translation>蛋白强度</translation>
    </message>
    <message>
        <source>Its pixel size is not known, so nothing can be measured in microns. Give it with --microns-per-pixel.</source>
        <translation>像素大小未知，无法以微米测量。请用 --microns-per-pixel 给出。</translation>
    </message>
    <message>
        <source>This is an h5Seurat file. Open the .rds file of the same object, or save it as .h5ad.</source>
        <translation>这是 h5Seurat 文件。请打开同一对象的 .rds 文件，或另存为 .h5ad。</translation>
    </message>
    <message>
        <source>This Zarr store holds no AnnData, and so no counts. Open one that has a table.</source>
        <translation>此 Zarr 存储不含 AnnData，因此没有计数。请打开含有表的存储。</translation>
    </message>
    <message>
        <source>Its array %1 is cut off or damaged. Copy or download the whole store again.</source>
        <translation>数组 %1 不完整或已损坏。请重新复制或下载整个存储。</translation>
    </message>
    <message>
        <source>Its array %1 is packed with the codec &quot;%2&quot;, which cannot be unpacked here. Save it again with Blosc, Zstandard or gzip, or as .h5ad.</source>
        <translation>数组 %1 使用了无法解压的编解码器“%2”。请用 Blosc、Zstandard 或 gzip 重新保存，或存为 .h5ad。</translation>
    </message>
    <message>
        <source>The file is cut off or damaged. Copy or download the whole store again.</source>
        <translation>文件不完整或已损坏。请重新复制或下载整个存储。</translation>
    </message>
    <message>
        <source>It lacks the array %1, so it is cut off or damaged. Copy or download the whole store again.</source>
        <translation>缺少数组 %1，存储不完整或已损坏。请重新复制或下载整个存储。</translation>
    </message>
    <message>
        <source>Controls have %L1% of the counts. Each cell&apos;s are in the column control_counts.</source>
        <translation>对照占计数的 %L1%。每个细胞的对照计数见 control_counts 列。</translation>
    </message>
    <message>
        <source>filter %1</source>
        <translation>筛选 %1</translation>
    </message>
    <message>
        <source>The object does not hold its matrix, but names other files, as BPCells and HDF5Array do (%1). Open those, or turn it into a dgCMatrix and save the object again.</source>
        <translation>对象不含矩阵，而是像 BPCells 和 HDF5Array 那样引用其他文件（%1）。请打开那些文件，或将矩阵转为 dgCMatrix 后重新保存对象。</translation>
    </message>
    <message>
        <source>It holds neither an object of Seurat 3 or later nor a SingleCellExperiment. In R, make one, or run UpdateSeuratObject on an older one, and save that.</source>
        <translation>其中既没有 Seurat 3 及以上的对象，也没有 SingleCellExperiment。请在 R 中创建，或对旧对象运行 UpdateSeuratObject 后保存。</translation>
    </message>
    <message>
        <source>The file holds several objects. %1 was opened, and not: %2.</source>
        <translation>文件含有多个对象。已打开 %1，未打开：%2。</translation>
    </message>
    <message>
        <source>The object holds no counts. Ask for one that has them.</source>
        <translation>对象不含计数。请索取含有计数的对象。</translation>
    </message>
    <message>
        <source>The object holds no counts. Ask for one that has them, or choose other values with --layer: %1.</source>
        <translation>对象不含计数。请索取含有计数的对象，或用 --layer 选择其他数值：%1。</translation>
    </message>
    <message>
        <source>The R object is cut off or damaged. Copy or download it again, or save it anew with saveRDS.</source>
        <translation>R 对象不完整或已损坏。请重新复制或下载，或用 saveRDS 重新保存。</translation>
    </message>
    <message>
        <source>This is not the usual form of an R object. Save it again with saveRDS and its default settings.</source>
        <translation>这不是 R 对象的常见格式。请用 saveRDS 的默认设置重新保存。</translation>
    </message>
    <message>
        <source>The R object is nested over %1 deep, or has over %L2 parts. Save a slimmer one, as DietSeurat makes.</source>
        <translation>R 对象的嵌套超过 %1 层，或组成部分超过 %L2 个。请保存精简的对象，例如使用 DietSeurat。</translation>
    </message>
    <message>
        <source>It cannot be unpacked into the temporary folder (%1). Free some space in %2.</source>
        <translation>无法解压到临时文件夹（%1）。请释放 %2 中的空间。</translation>
    </message>
    <message>
        <source>CosMx&apos;s tables give no pixel size, so the usual %L1 µm is assumed. Early runs had 0.18 or 0.168.</source>
        <translation>CosMx 的表格未给出像素大小，因此采用常见的 %L1 µm。早期数据为 0.18 或 0.168。</translation>
    </message>
    <message>
        <source>The cells have no positions. Put the instrument&apos;s table of cells beside them, such as cells.csv.gz or cell_metadata.csv.</source>
        <translation>细胞没有位置。请将仪器的细胞表（如 cells.csv.gz 或 cell_metadata.csv）放在旁边。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; should hold numbers. Export the table again.</source>
        <translation>“%1”列应为数字。请重新导出表格。</translation>
    </message>
    <message>
        <source>%1 is not shown, because nothing says where it lies. Copy experiment.xenium or the images&apos; manifest.json there, or use File &gt; Attach a scan.</source>
        <translation>%1 的位置未知，因此不显示。请将 experiment.xenium 或图像的 manifest.json 复制到该处，或使用“文件 &gt; 附加扫描”。</translation>
    </message>
    <message>
        <source>Outlines are left out. %1</source>
        <translation>已略去轮廓。%1</translation>
    </message>
    <message>
        <source>The outlines are cut off or damaged. Copy the file again, or remove it from the folder.</source>
        <translation>轮廓不完整或已损坏。请重新复制该文件，或将其从文件夹中移除。</translation>
    </message>
    <message>
        <source>The table has no columns for the gene, x and y of each transcript. Copy it again from the instrument&apos;s output.</source>
        <translation>表中没有转录本的基因、x 和 y 列。请从仪器输出中重新复制。</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 像素</translation>
    </message>
    <message>
        <source>%1 of %L2 µm</source>
        <translation>%1，每像素 %L2 µm</translation>
    </message>
    <message>
        <source>%1. The file gives no pixel size.</source>
        <translation>%1。文件未给出像素大小。</translation>
    </message>
    <message>
        <source>It has no protein &quot;%1&quot;. It has: %2.</source>
        <translation>没有蛋白“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no gate. Write it as T cells = CD3+ CD20-.</source>
        <translation>“%1”不是门。请写成 T 细胞 = CD3+ CD20- 的形式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood. Write pos or neg.</source>
        <translation>无法理解“%1”。请写 pos 或 neg。</translation>
    </message>
    <message>
        <source>There is no gate. Type one such as T cells = CD3+ CD20-, or give a table of them.</source>
        <translation>没有门。请输入如 T 细胞 = CD3+ CD20- 的门，或提供门的表格。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no threshold. Write it as CD3=800.</source>
        <translation>“%1”不是阈值。请写成 CD3=800 的形式。</translation>
    </message>
    <message>
        <source>Finding thresholds</source>
        <translation>正在寻找阈值</translation>
    </message>
    <message>
        <source>Gated cell types</source>
        <translation>圈门所得细胞类型</translation>
    </message>
    <message>
        <source>Cells that pass a gate: %L1 of %L2.</source>
        <translation>通过某个门的细胞：%L1 / %L2。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>These proteins show no two peaks, so check their thresholds on the tissue: %1.</source>
        <translation>这些蛋白没有双峰，请在组织上检查其阈值：%1。</translation>
    </message>
    <message>
        <source>Gate proteins into types</source>
        <translation>按蛋白圈门分型</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>圈门</translation>
    </message>
    <message>
        <source>Names cells by which proteins they are positive and negative for.</source>
        <translation>根据蛋白的阳性和阴性为细胞命名。</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>门</translation>
    </message>
    <message>
        <source>One for each type, such as T cells = CD3+ CD20-. A type may be narrowed: Tregs = T cells, FOXP3+.</source>
        <translation>每种类型一个，如 T 细胞 = CD3+ CD20-。类型可再细分：Tregs = T 细胞, FOXP3+。</translation>
    </message>
    <message>
        <source>Table of gates</source>
        <translation>门的表格</translation>
    </message>
    <message>
        <source>scimap&apos;s table: the parent, the type, and then pos or neg under each protein.</source>
        <translation>scimap 的表格：上级类型、类型，以及每个蛋白下的 pos 或 neg。</translation>
    </message>
    <message>
        <source>Such as CD3=800, in the values of the file. The others are found from the data.</source>
        <translation>如 CD3=800，使用文件中的数值。其余由数据确定。</translation>
    </message>
    <message>
        <source>Thresholds that were not typed come from a mixture of two Gaussians on the logarithms.</source>
        <translation>未输入的阈值来自对数值的双高斯混合模型。</translation>
    </message>
    <message>
        <source>&amp;Gates</source>
        <translation>门(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Gates and thresholds…</source>
        <translation>门和阈值(&amp;G)…</translation>
    </message>
    <message>
        <source>Protein</source>
        <translation>蛋白</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>阳性</translation>
    </message>
    <message>
        <source>Two peaks</source>
        <translation>双峰</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Conditions are compared along each branch, by where their cells lie and by their genes.</source>
        <translation>沿每个分支比较各条件的细胞位置和基因。</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Lines of the tree</source>
        <translation>树的线条</translation>
    </message>
    <message>
        <source>%1, early</source>
        <translation>%1，早期</translation>
    </message>
    <message>
        <source>%1, middle</source>
        <translation>%1，中期</translation>
    </message>
    <message>
        <source>%1, late</source>
        <translation>%1，晚期</translation>
    </message>
    <message>
        <source>Branch points</source>
        <translation>分支点</translation>
    </message>
    <message>
        <source>Where the cells lie: %1</source>
        <translation>细胞所在位置：%1</translation>
    </message>
    <message>
        <source>Where the conditions&apos; cells lie was not tested, since the data name too few patients or samples.</source>
        <translation>数据中的患者或样本太少，未检验各条件的细胞位置。</translation>
    </message>
    <message>
        <source>inferring copy number</source>
        <translation>推断拷贝数</translation>
    </message>
    <message>
        <source>Placing the genes</source>
        <translation>正在定位基因</translation>
    </message>
    <message>
        <source>Comparing along the genome</source>
        <translation>正在沿基因组比较</translation>
    </message>
    <message>
        <source>%1 has no normal cells, and is compared with those of the others.</source>
        <translation>%1 没有正常细胞，因此与其他患者的正常细胞比较。</translation>
    </message>
    <message>
        <source>Find malignant cells and clones</source>
        <translation>查找恶性细胞和克隆</translation>
    </message>
    <message>
        <source>Infers copy number along the genome, and from it which cells or spots are aneuploid, and their clones.</source>
        <translation>沿基因组推断拷贝数，并据此判断哪些细胞或点位是非整倍体及其克隆。</translation>
    </message>
    <message>
        <source>Cell types or hubs. Each gets its aneuploid share, and a copy names those cells malignant.</source>
        <translation>细胞类型或生态位。给出各自的非整倍体比例，并在副本中将这些细胞标为恶性。</translation>
    </message>
    <message>
        <source>Normal cells</source>
        <translation>正常细胞</translation>
    </message>
    <message>
        <source>A label that is known to be normal. Left unset, immune and stromal cells are found by their markers.</source>
        <translation>已知为正常的标签。若不设置，则按标志基因查找免疫细胞和基质细胞。</translation>
    </message>
    <message>
        <source>Find them</source>
        <translation>自动查找</translation>
    </message>
    <message>
        <source>Positions of genes</source>
        <translation>基因位置</translation>
    </message>
    <message>
        <source>For another species than human: a table of gene, chromosome, start and end.</source>
        <translation>用于人以外的物种：含基因、染色体、起点和终点的表格。</translation>
    </message>
    <message>
        <source>Copy number is inferred from expression averaged along the genome, after Tirosh et al. (Science 352, 189, 2016).</source>
        <translation>拷贝数由沿基因组平均的表达量推断，参照 Tirosh 等（Science 352, 189, 2016）。</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>克隆</translation>
    </message>
    <message>
        <source>Aneuploidy score</source>
        <translation>非整倍体评分</translation>
    </message>
    <message>
        <source>Aneuploid</source>
        <translation>非整倍体</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>克隆</translation>
    </message>
    <message>
        <source>Copy number</source>
        <translation>拷贝数</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>染色体臂</translation>
    </message>
    <message>
        <source>Gains</source>
        <translation>扩增</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>It lacks a column. Name them gene, chromosome, start and end.</source>
        <translation>缺少一列。请将各列命名为 gene、chromosome、start 和 end。</translation>
    </message>
    <message>
        <source>The panel is too small for copy number: %L1 of its genes can be used, and %L2 are needed. Use data of the whole transcriptome.</source>
        <translation>基因面板太小，无法推断拷贝数：可用基因 %L1 个，需要 %L2 个。请使用全转录组数据。</translation>
    </message>
    <message>
        <source>Only %L1 of its expressed genes have a known place in the genome, and copy number needs %L2. Places are built in for human genes alone. For another species, give a table of them (--gene-positions).</source>
        <translation>仅 %L1 个表达基因有已知的基因组位置，推断拷贝数需要 %L2 个。内置位置仅限人类基因。其他物种请提供位置表（--gene-positions）。</translation>
    </message>
    <message>
        <source>Not aneuploid</source>
        <translation>未见非整倍体</translation>
    </message>
    <message>
        <source>%1, clone %2</source>
        <translation>%1，克隆 %2</translation>
    </message>
    <message>
        <source>Clone %1</source>
        <translation>克隆 %1</translation>
    </message>
    <message>
        <source>By copy number</source>
        <translation>按拷贝数</translation>
    </message>
    <message>
        <source>Each arm of each clone</source>
        <translation>各克隆的各染色体臂</translation>
    </message>
    <message>
        <source>Gains and losses of each clone</source>
        <translation>各克隆的扩增和缺失</translation>
    </message>
    <message>
        <source>Aneuploid share of each label</source>
        <translation>各标签的非整倍体比例</translation>
    </message>
    <message>
        <source>Malignant</source>
        <translation>恶性</translation>
    </message>
    <message>
        <source>Types with malignant cells</source>
        <translation>含恶性细胞的类型</translation>
    </message>
    <message>
        <source>Copy number and clones</source>
        <translation>拷贝数和克隆</translation>
    </message>
    <message>
        <source>%1: there are no immune or stromal cells to compare with, so nothing is called. If you know normal cells, name them.</source>
        <translation>%1：没有可供比较的免疫细胞或基质细胞，因此不作判定。如已知正常细胞，请指定。</translation>
    </message>
    <message>
        <source>Aneuploid: %L1 of %L2. Clones: %3.</source>
        <translation>非整倍体：%L1 / %L2。克隆：%3。</translation>
    </message>
    <message>
        <source>No evidence of aneuploidy in: %1.</source>
        <translation>以下未见非整倍体证据：%1。</translation>
    </message>
    <message>
        <source>There are no normal cells to compare with, and so no evidence of aneuploidy.</source>
        <translation>没有可供比较的正常细胞，因此没有非整倍体的证据。</translation>
    </message>
    <message>
        <source>No evidence of aneuploidy.</source>
        <translation>未见非整倍体证据。</translation>
    </message>
    <message>
        <source>Of the class</source>
        <translation>所属类别</translation>
    </message>
    <message>
        <source>Takes only the regions that have this class or name.</source>
        <translation>只使用具有此类别或名称的区域。</translation>
    </message>
    <message>
        <source>No region has the class &quot;%1&quot;. There are: %2.</source>
        <translation>没有类别为“%1”的区域。现有：%2。</translation>
    </message>
    <message>
        <source>These regions do not say which section they lie on. Run on one section.</source>
        <translation>这些区域未注明所在切片。请在单张切片上运行。</translation>
    </message>
    <message>
        <source>Finding the cells that touch</source>
        <translation>正在查找相接触的细胞</translation>
    </message>
    <message>
        <source>Signals between touching cells</source>
        <translation>相接触细胞间的信号</translation>
    </message>
    <message>
        <source>Candidates by the number of contacts, which is no test</source>
        <translation>按接触数排列的候选（非检验）</translation>
    </message>
    <message>
        <source>No ligand meets its receptor more often than the surroundings explain.</source>
        <translation>没有配体与其受体的接触多于周围环境所能解释的程度。</translation>
    </message>
    <message>
        <source>Signals between touching cells that stand out: %1.</source>
        <translation>相接触细胞间的显著信号：%1。</translation>
    </message>
    <message>
        <source>Testing which types are neighbours</source>
        <translation>正在检验哪些类型相邻</translation>
    </message>
    <message>
        <source>Neighbouring cell types</source>
        <translation>相邻的细胞类型</translation>
    </message>
    <message>
        <source>Types that touch, by log₂ fold</source>
        <translation>相接触的类型（log₂ 倍数）</translation>
    </message>
    <message>
        <source>Fold enrichment at each distance, which is no test</source>
        <translation>各距离的富集倍数（非检验）</translation>
    </message>
    <message>
        <source>No two types touch more often than their surroundings explain.</source>
        <translation>没有两种类型的接触多于周围环境所能解释的程度。</translation>
    </message>
    <message>
        <source>Pairs of types that touch more often than their surroundings explain: %1.</source>
        <translation>接触多于周围环境所能解释的类型对：%1。</translation>
    </message>
    <message>
        <source>Tests which cell states, or which types of single cells, lie together, in each hub and in the whole tissue.</source>
        <translation>检验在各生态位和整个组织中哪些细胞状态或单细胞类型共定位。</translation>
    </message>
    <message>
        <source>The types of single cells. With cell states, labels to test against those too, such as clones or regions.</source>
        <translation>单细胞的类型。若有细胞状态，则为同时与之检验的标签，如克隆或区域。</translation>
    </message>
    <message>
        <source>Among spots, correlations are tested one-sidedly with the effective number of spots (Clifford, Richardson and Hémon 1989). Among single cells, contacts are tested against shuffles within patches of about 100 cells. P is adjusted by Benjamini and Hochberg&apos;s method.</source>
        <translation>对于点位，用有效点位数对相关性作单侧检验（Clifford、Richardson 和 Hémon 1989）。对于单细胞，将接触与约 100 个细胞的小块内的置换比较。P 值按 Benjamini-Hochberg 法校正。</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>接触数</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望值</translation>
    </message>
    <message>
        <source>This analysis needs cell types. Name the cells first, or choose their labels (--labels).</source>
        <translation>此分析需要细胞类型。请先为细胞命名，或选择其标签（--labels）。</translation>
    </message>
    <message>
        <source>Within niches</source>
        <translation>在生态位内</translation>
    </message>
    <message>
        <source>For single cells: niches or compartments, in each of which the test is made too.</source>
        <translation>用于单细胞：同时在各生态位或分区内检验。</translation>
    </message>
    <message>
        <source>The whole tissue only</source>
        <translation>仅整个组织</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; has %2 labels. Choose one with 2 to %3.</source>
        <translation>“%1”列有 %2 个标签。请选择有 2 至 %3 个标签的列。</translation>
    </message>
    <message>
        <source>There is one patient, so P says nothing of others.</source>
        <translation>只有一名患者，P 值不能推及他人。</translation>
    </message>
    <message>
        <source>The types of single cells, in place of cell states.</source>
        <translation>单细胞的类型，代替细胞状态。</translation>
    </message>
    <message>
        <source>The cell states</source>
        <translation>细胞状态</translation>
    </message>
    <message>
        <source>finding lymphoid aggregates</source>
        <translation>查找淋巴聚集</translation>
    </message>
    <message>
        <source>It measures fewer than three markers of B cells or of T cells. Choose labels that name them (--label).</source>
        <translation>测得的 B 细胞或 T 细胞标志基因少于三个。请选择标明这些细胞的标签（--label）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name both B cells and T cells. Choose other labels, or go by the genes.</source>
        <translation>“%1”未同时标明 B 细胞和 T 细胞。请选择其他标签，或依据基因。</translation>
    </message>
    <message>
        <source>TLS candidate</source>
        <translation>TLS 候选</translation>
    </message>
    <message>
        <source>Looking for B and T cells</source>
        <translation>正在查找 B 细胞和 T 细胞</translation>
    </message>
    <message>
        <source>Candidate %1</source>
        <translation>候选 %1</translation>
    </message>
    <message>
        <source>%L1 µm from the edge of the tumour</source>
        <translation>距肿瘤边缘 %L1 µm</translation>
    </message>
    <message>
        <source>Candidate lymphoid aggregates</source>
        <translation>候选淋巴聚集</translation>
    </message>
    <message>
        <source>No candidate lymphoid aggregate was found.</source>
        <translation>未发现候选淋巴聚集。</translation>
    </message>
    <message>
        <source>For single cells: labels that name B and T cells.</source>
        <translation>用于单细胞：标明 B 细胞和 T 细胞的标签。</translation>
    </message>
    <message>
        <source>Go by the genes</source>
        <translation>依据基因</translation>
    </message>
    <message>
        <source>Propose lymphoid aggregates</source>
        <translation>提出候选淋巴聚集</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>提出候选</translation>
    </message>
    <message>
        <source>Outlines candidate tertiary lymphoid structures (TLS), where B cells are dense and T cells lie with them, for you to accept or reject.</source>
        <translation>勾画 B 细胞密集且伴有 T 细胞的候选三级淋巴结构（TLS），供您接受或拒绝。</translation>
    </message>
    <message>
        <source>Candidates come from model-compiled lists of genes, or from labels, and are to be confirmed on the histology.</source>
        <translation>候选来自模型汇编的基因列表或标签，须在组织学图像上确认。</translation>
    </message>
    <message>
        <source>Aggregates</source>
        <translation>聚集</translation>
    </message>
    <message>
        <source>Area (mm²)</source>
        <translation>面积（mm²）</translation>
    </message>
    <message>
        <source>From the tumour (µm)</source>
        <translation>距肿瘤（µm）</translation>
    </message>
    <message>
        <source>B cells, fold</source>
        <translation>B 细胞倍数</translation>
    </message>
    <message>
        <source>T cells, fold</source>
        <translation>T 细胞倍数</translation>
    </message>
    <message>
        <source>TLS genes, fold</source>
        <translation>TLS 基因倍数</translation>
    </message>
    <message>
        <source>No group of &quot;%1&quot; is named as a tumour. Choose one (--region) of: %2.</source>
        <translation>“%1”中没有名为肿瘤的分组。请从中选择一个（--region）：%2。</translation>
    </message>
    <message>
        <source>Edge from</source>
        <translation>边缘来源</translation>
    </message>
    <message>
        <source>The hubs or labels among which the tumour is.</source>
        <translation>包含肿瘤的生态位或标签。</translation>
    </message>
    <message>
        <source>The regions</source>
        <translation>各区域</translation>
    </message>
    <message>
        <source>Edge of</source>
        <translation>边缘所属</translation>
    </message>
    <message>
        <source>The group whose edge is measured from.</source>
        <translation>从其边缘开始测量的分组。</translation>
    </message>
    <message>
        <source>Those named as a tumour</source>
        <translation>名为肿瘤的分组</translation>
    </message>
    <message>
        <source>GeoJSON with outlines, in place of a group. Those of the class Tumour are taken, or else all.</source>
        <translation>含轮廓的 GeoJSON，代替分组。使用肿瘤类别的轮廓，否则使用全部。</translation>
    </message>
    <message>
        <source>the tumour</source>
        <translation>肿瘤</translation>
    </message>
    <message>
        <source>the outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Inner margin</source>
        <translation>内侧边缘</translation>
    </message>
    <message>
        <source>Outer margin</source>
        <translation>外侧边缘</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>There are over 300 labels. Choose a column with fewer.</source>
        <translation>标签超过 300 个。请选择标签较少的列。</translation>
    </message>
    <message>
        <source>Margin of %1</source>
        <translation>%1的浸润边缘</translation>
    </message>
    <message>
        <source>Negative inside</source>
        <translation>内侧为负</translation>
    </message>
    <message>
        <source>Each band of each sample</source>
        <translation>各样本的各带</translation>
    </message>
    <message>
        <source>There is no margin: %1 is scattered or absent, or has no tissue beyond its edge.</source>
        <translation>没有浸润边缘：%1分散、不存在，或其边缘之外没有组织。</translation>
    </message>
    <message>
        <source>These sections have no such edge, and are left out: %1.</source>
        <translation>这些切片没有此类边缘，已略去：%1。</translation>
    </message>
    <message>
        <source>Area of each band</source>
        <translation>各带的面积</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>各带</translation>
    </message>
    <message>
        <source>The margin reaches %L1 µm to each side of the edge.</source>
        <translation>浸润边缘向边界两侧各延伸 %L1 µm。</translation>
    </message>
    <message>
        <source>Nuclei per mm²</source>
        <translation>每 mm² 细胞核数</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>带</translation>
    </message>
    <message>
        <source>Each band of each patient</source>
        <translation>各患者的各带</translation>
    </message>
    <message>
        <source>It has no columns x and y. Name the output folder of nuclei.</source>
        <translation>没有 x 和 y 列。请指定 nuclei 的输出文件夹。</translation>
    </message>
    <message>
        <source>All tissue</source>
        <translation>全部组织</translation>
    </message>
    <message>
        <source>share</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>%1 %L2%</source>
        <translation>%1 %L2%</translation>
    </message>
    <message>
        <source>Immune cells, over all sections: %1.</source>
        <translation>所有切片的免疫细胞：%1。</translation>
    </message>
    <message>
        <source>Outside against inside: %1</source>
        <translation>外侧对内侧：%1</translation>
    </message>
    <message>
        <source>There are too few patients with an edge to test inside against outside.</source>
        <translation>有边缘的患者太少，无法检验内外差异。</translation>
    </message>
    <message>
        <source>Nothing says where the edge is. Choose a group (--from and --region), or outline the tumour (--regions).</source>
        <translation>未指定边缘。请选择分组（--from 和 --region），或勾画肿瘤（--regions）。</translation>
    </message>
    <message>
        <source>Measuring from the edge</source>
        <translation>正在从边缘测量</translation>
    </message>
    <message>
        <source>Width of a margin (µm)</source>
        <translation>边缘带宽度（µm）</translation>
    </message>
    <message>
        <source>Of the inner and of the outer margin. Its lines can be dragged on the tissue.</source>
        <translation>内侧和外侧边缘带的宽度。可在组织上拖动其界线。</translation>
    </message>
    <message>
        <source>The labels to count in each band.</source>
        <translation>要在各带中计数的标签。</translation>
    </message>
    <message>
        <source>The output folder of nuclei, for their density.</source>
        <translation>nuclei 的输出文件夹，用于计算密度。</translation>
    </message>
    <message>
        <source>Measure the margin</source>
        <translation>测量浸润边缘</translation>
    </message>
    <message>
        <source>Gives each spot or cell its distance from the edge of a tumour, and says what lies in the core, the margins and the stroma.</source>
        <translation>给出每个点位或细胞到肿瘤边缘的距离，并说明核心、边缘带和间质的组成。</translation>
    </message>
    <message>
        <source>The margin is centred on the edge, as in Hendry et al. (Advances in Anatomic Pathology 24, 235, 2017). Inside and outside are compared within patients, with P adjusted by Benjamini and Hochberg&apos;s method.</source>
        <translation>浸润边缘以边界为中心，参照 Hendry 等（Advances in Anatomic Pathology 24, 235, 2017）。内外侧在患者内比较，P 值按 Benjamini-Hochberg 法校正。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>浸润边缘</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>浸润边缘(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Width and cell types…</source>
        <translation>宽度和细胞类型(&amp;W)…</translation>
    </message>
    <message>
        <source>Make &amp;regions of the bands</source>
        <translation>由各带生成区域(&amp;R)</translation>
    </message>
    <message>
        <source>Distance from the edge (µm)</source>
        <translation>到边缘的距离（µm）</translation>
    </message>
    <message>
        <source>From (µm)</source>
        <translation>起（µm）</translation>
    </message>
    <message>
        <source>To (µm)</source>
        <translation>止（µm）</translation>
    </message>
    <message>
        <source>Per mm²</source>
        <translation>每 mm²</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>外侧</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内侧</translation>
    </message>
    <message>
        <source>Measure its margin</source>
        <translation>测量其浸润边缘</translation>
    </message>
    <message>
        <source>Each nucleus</source>
        <translation>各细胞核</translation>
    </message>
    <message>
        <source>Nuclei in each region</source>
        <translation>各区域的细胞核</translation>
    </message>
    <message>
        <source>Nuclei in each spot</source>
        <translation>各点位的细胞核</translation>
    </message>
    <message>
        <source>No nuclei were found.</source>
        <translation>未发现细胞核。</translation>
    </message>
    <message>
        <source>Nuclei found: %L1.</source>
        <translation>发现细胞核：%L1。</translation>
    </message>
    <message>
        <source>Positive for DAB: %L1%.</source>
        <translation>DAB 阳性：%L1%。</translation>
    </message>
    <message>
        <source>Detecting nuclei</source>
        <translation>正在检测细胞核</translation>
    </message>
    <message>
        <source>Parts of the scan of %1 are damaged, so its counts are not to be trusted.</source>
        <translation>%1 的扫描部分损坏，其计数不可信。</translation>
    </message>
    <message>
        <source>There is no scan of 2 µm a pixel or finer, which nuclei need, of: %1. Attach one.</source>
        <translation>检测细胞核需要每像素 2 µm 或更精细的扫描，以下缺少：%1。请附加扫描。</translation>
    </message>
    <message>
        <source>GeoJSON with the regions to search. Left unset, all of the scan is searched.</source>
        <translation>含待检测区域的 GeoJSON。若不设置，则检测整个扫描。</translation>
    </message>
    <message>
        <source>Left unset, it is judged from the colours.</source>
        <translation>若不设置，则根据颜色判断。</translation>
    </message>
    <message>
        <source>H&amp;E</source>
        <translation>H&amp;E</translation>
    </message>
    <message>
        <source>Haematoxylin and DAB</source>
        <translation>苏木精和 DAB</translation>
    </message>
    <message>
        <source>Fluorescence, with nuclei in blue</source>
        <translation>荧光，细胞核为蓝色</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>Raising it finds paler nuclei.</source>
        <translation>调高可发现更浅的细胞核。</translation>
    </message>
    <message>
        <source>Smoothing (µm)</source>
        <translation>平滑（µm）</translation>
    </message>
    <message>
        <source>Raising it keeps large, open nuclei whole, and may join small ones.</source>
        <translation>调高可保持大而疏松的核完整，但可能合并小核。</translation>
    </message>
    <message>
        <source>Positive from</source>
        <translation>阳性阈值</translation>
    </message>
    <message>
        <source>The mean optical density of DAB at which a nucleus is positive.</source>
        <translation>细胞核判为阳性的 DAB 平均光密度。</translation>
    </message>
    <message>
        <source>Least area (µm²)</source>
        <translation>最小面积（µm²）</translation>
    </message>
    <message>
        <source>Smaller things are left out.</source>
        <translation>更小的对象将被略去。</translation>
    </message>
    <message>
        <source>Greatest area (µm²)</source>
        <translation>最大面积（µm²）</translation>
    </message>
    <message>
        <source>Larger things are left out.</source>
        <translation>更大的对象将被略去。</translation>
    </message>
    <message>
        <source>Detect nuclei</source>
        <translation>检测细胞核</translation>
    </message>
    <message>
        <source>Outlines and measures the nuclei in a scan, and counts the positive ones in a DAB stain.</source>
        <translation>勾画并测量扫描中的细胞核，并统计 DAB 染色中的阳性核。</translation>
    </message>
    <message>
        <source>Stains are unmixed as by Ruifrok and Johnston (Analytical and Quantitative Cytology and Histology 23, 291, 2001), and nuclei are parted by a watershed.</source>
        <translation>染色按 Ruifrok 和 Johnston（Analytical and Quantitative Cytology and Histology 23, 291, 2001）的方法分离，细胞核用分水岭法分割。</translation>
    </message>
    <message>
        <source>Area (µm²)</source>
        <translation>面积（µm²）</translation>
    </message>
    <message>
        <source>Median area (µm²)</source>
        <translation>面积中位数（µm²）</translation>
    </message>
    <message>
        <source>Nuclei in the spot</source>
        <translation>点位内的细胞核</translation>
    </message>
    <message>
        <source>% positive</source>
        <translation>阳性 %</translation>
    </message>
    <message>
        <source>Haematoxylin</source>
        <translation>苏木精</translation>
    </message>
    <message>
        <source>Eosin</source>
        <translation>伊红</translation>
    </message>
    <message>
        <source>DAB</source>
        <translation>DAB</translation>
    </message>
    <message>
        <source>Detect nuclei here…</source>
        <translation>在此检测细胞核…</translation>
    </message>
    <message>
        <source>These cells have positions and labels, but no genes, which %1 needs.</source>
        <translation>这些细胞有位置和标签，但没有 %1 所需的基因。</translation>
    </message>
    <message>
        <source>Number of %1</source>
        <translation>%1 的数量</translation>
    </message>
    <message>
        <source>Class of the hub</source>
        <translation>生态位类别</translation>
    </message>
    <message>
        <source>Niches</source>
        <translation>生态位</translation>
    </message>
    <message>
        <source>The types are mixed as if at random, so there are no niches.</source>
        <translation>各类型如同随机混合，因此没有生态位。</translation>
    </message>
    <message>
        <source>Find niches</source>
        <translation>查找生态位</translation>
    </message>
    <message>
        <source>Groups single cells into niches, the hubs in which the same cell types lie around them.</source>
        <translation>将周围细胞类型相同的单细胞归为生态位。</translation>
    </message>
    <message>
        <source>The labels or clusters of the cells.</source>
        <translation>细胞的标签或聚类。</translation>
    </message>
    <message>
        <source>Number of niches</source>
        <translation>生态位数量</translation>
    </message>
    <message>
        <source>More give smaller territories. Left unset, it is chosen from the data.</source>
        <translation>数量越多，范围越小。若不设置，则由数据确定。</translation>
    </message>
    <message>
        <source>Niches are a consensus of Gaussian mixtures, fitted to the square roots of the shares of the types around each cell.</source>
        <translation>生态位是对每个细胞周围类型比例的平方根拟合的高斯混合模型的共识。</translation>
    </message>
    <message>
        <source>&amp;Niches</source>
        <translation>生态位(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Number and scale…</source>
        <translation>数量和尺度(&amp;N)…</translation>
    </message>
    <message>
        <source>Niche</source>
        <translation>生态位</translation>
    </message>
    <message>
        <source>Malignant spots</source>
        <translation>恶性点位</translation>
    </message>
    <message>
        <source>A label that says which spots are malignant, such as the calls from copy number. It then classes the hubs.</source>
        <translation>标明恶性点位的标签，如拷贝数的判定。据此对生态位分类。</translation>
    </message>
    <message>
        <source>Go by the tumour states</source>
        <translation>依据肿瘤状态</translation>
    </message>
    <message>
        <source>Cells in each spot, by its nuclei</source>
        <translation>按细胞核估计的各点位细胞数</translation>
    </message>
    <message>
        <source>counts per cell</source>
        <translation>每个细胞的计数</translation>
    </message>
    <message>
        <source>dots are transcripts</source>
        <translation>圆点为转录本</translation>
    </message>
    <message>
        <source>density of transcripts</source>
        <translation>转录本密度</translation>
    </message>
    <message>
        <source>nuclei: purple is few, pale yellow %L1 per mm²</source>
        <translation>细胞核：紫色为少，浅黄为每 mm² %L1 个</translation>
    </message>
    <message>
        <source>red nuclei are positive</source>
        <translation>红色细胞核为阳性</translation>
    </message>
    <message>
        <source>reshape %1</source>
        <translation>调整 %1 的形状</translation>
    </message>
    <message>
        <source>remove a mark</source>
        <translation>移除标记</translation>
    </message>
    <message>
        <source>count a point</source>
        <translation>计数一个点</translation>
    </message>
    <message>
        <source>Drag to move it. Shift+click removes it, and Shift+drag on a side adds one.</source>
        <translation>拖动可移动顶点。Shift+单击将其移除，在边上 Shift+拖动可添加顶点。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>add a ruler</source>
        <translation>添加标尺</translation>
    </message>
    <message>
        <source>Here part: %1. Click for the genes that lead.</source>
        <translation>在此分开：%1。单击查看先导基因。</translation>
    </message>
    <message>
        <source>root</source>
        <translation>根</translation>
    </message>
    <message>
        <source>branch point</source>
        <translation>分支点</translation>
    </message>
    <message>
        <source>change the width of the margin</source>
        <translation>更改边缘带宽度</translation>
    </message>
    <message>
        <source>The drawn regions</source>
        <translation>已绘制的区域</translation>
    </message>
    <message>
        <source>add regions</source>
        <translation>添加区域</translation>
    </message>
    <message>
        <source>Outline %1</source>
        <translation>勾画 %1</translation>
    </message>
    <message>
        <source>No region was added: they are too scattered to outline, or have been outlined already.</source>
        <translation>未添加区域：它们过于分散，或已被勾画。</translation>
    </message>
    <message>
        <source>This section has no picture. Attach a scan first.</source>
        <translation>此切片没有图像。请先附加扫描。</translation>
    </message>
    <message>
        <source>Follow the stain</source>
        <translation>跟随染色</translation>
    </message>
    <message>
        <source>subtract %1</source>
        <translation>减去 %1</translation>
    </message>
    <message>
        <source>The region is in one piece. Cut it first, with the brush while Alt is held.</source>
        <translation>该区域是一整块。请先按住 Alt 用画笔将其切开。</translation>
    </message>
    <message>
        <source>set the pixel size</source>
        <translation>设置像素大小</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>%1 (µm)</source>
        <translation>%1（µm）</translation>
    </message>
    <message>
        <source>%1 (px)</source>
        <translation>%1（px）</translation>
    </message>
    <message>
        <source>Area (px²)</source>
        <translation>面积（px²）</translation>
    </message>
    <message>
        <source>Perimeter</source>
        <translation>周长</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>标尺</translation>
    </message>
    <message>
        <source>Counted points</source>
        <translation>计数点</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>How far should the outline move?</source>
        <translation>轮廓应移动多远？</translation>
    </message>
    <message>
        <source>Microns</source>
        <translation>微米</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>位图</translation>
    </message>
    <message>
        <source>Nothing would be left of the region, so it was not changed.</source>
        <translation>区域将不复存在，因此未作更改。</translation>
    </message>
    <message>
        <source>Accept as TLS</source>
        <translation>接受为 TLS</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Class, name and note…</source>
        <translation>类别、名称和备注…</translation>
    </message>
    <message>
        <source>Expand…</source>
        <translation>扩大…</translation>
    </message>
    <message>
        <source>Shrink…</source>
        <translation>缩小…</translation>
    </message>
    <message>
        <source>Merge with the others of its class</source>
        <translation>与同类别的其他区域合并</translation>
    </message>
    <message>
        <source>Subtract it from the others</source>
        <translation>从其他区域中减去</translation>
    </message>
    <message>
        <source>Split into its pieces</source>
        <translation>拆分为各部分</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Change colour…</source>
        <translation>更改颜色…</translation>
    </message>
    <message>
        <source>Change the colour of its class…</source>
        <translation>更改其类别的颜色…</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Make a region of it</source>
        <translation>由此生成区域</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>像素大小</translation>
    </message>
    <message>
        <source>How many microns wide is a pixel of the scan? At 40× it is about 0.25, and at 20× about 0.5.</source>
        <translation>扫描的一个像素宽多少微米？40× 约为 0.25，20× 约为 0.5。</translation>
    </message>
    <message>
        <source>How many microns is one unit of the positions?</source>
        <translation>位置的一个单位是多少微米？</translation>
    </message>
    <message>
        <source>Rows are cells, or means of like cells, and columns follow the chromosomes. Colour is the log₂ ratio to normal cells, averaged over 100 genes.</source>
        <translation>行为细胞或相似细胞的均值，列沿染色体排列。颜色为相对于正常细胞的 log₂ 比值，按 100 个基因平均。</translation>
    </message>
    <message>
        <source>It holds no data set.</source>
        <translation>其中没有数据集。</translation>
    </message>
    <message>
        <source>Add --name with one of its data sets (%1).</source>
        <translation>请添加 --name 并指定其中一个数据集（%1）。</translation>
    </message>
    <message>
        <source>Writes a PDF of a data set&apos;s results, with their panels, quality and methods.</source>
        <translation>将数据集的结果连同子图、质量和方法写入 PDF。</translation>
    </message>
    <message>
        <source>The PDF to write.</source>
        <translation>要写入的 PDF。</translation>
    </message>
    <message>
        <source>Which of the project&apos;s data sets, if not the one that was shown last.</source>
        <translation>使用项目中的哪个数据集；默认为最后显示的那个。</translation>
    </message>
    <message>
        <source>needs its result</source>
        <translation>需要相应的结果</translation>
    </message>
    <message>
        <source>Work on a &amp;result</source>
        <translation>处理结果(&amp;R)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;All of them, analysed</source>
        <translation>全部示例（已分析）(&amp;A)</translation>
    </message>
    <message>
        <source>Export a re&amp;port…</source>
        <translation>导出报告(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>%1 report</source>
        <translation>%1 报告</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Spots</source>
        <translation>点位(&amp;S)</translation>
    </message>
    <message>
        <source>Cell&amp;s</source>
        <translation>细胞(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Show them</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Fill them</source>
        <translation>填充(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Outline them</source>
        <translation>显示轮廓(&amp;O)</translation>
    </message>
    <message>
        <source>Groups as &amp;territories</source>
        <translation>将组显示为分区(&amp;T)</translation>
    </message>
    <message>
        <source>Always at true si&amp;ze</source>
        <translation>始终按实际大小显示(&amp;Z)</translation>
    </message>
    <message>
        <source>This file goes with ATAC fragments. Open those, and then name it in the form of “Learn what opens chromatin”.</source>
        <translation>此文件需与 ATAC 片段配合使用。请先打开片段，再在“学习染色质开放机制”的表单中指定此文件。</translation>
    </message>
    <message>
        <source>Against known shares, beside a baseline of equal shares</source>
        <translation>与已知占比对比，并以均等占比为基线</translation>
    </message>
    <message>
        <source>Baseline concordance</source>
        <translation>基线一致性</translation>
    </message>
    <message>
        <source>Baseline r</source>
        <translation>基线 r</translation>
    </message>
    <message>
        <source>Baseline RMSE</source>
        <translation>基线 RMSE</translation>
    </message>
    <message>
        <source>Best models</source>
        <translation>最佳模型</translation>
    </message>
    <message>
        <source>Expressing in %3</source>
        <translation>%3 中的表达比例</translation>
    </message>
    <message>
        <source>Expressing in %4</source>
        <translation>%4 中的表达比例</translation>
    </message>
    <message>
        <source>Latent axis %1</source>
        <translation>潜在轴 %1</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1（%2%）</translation>
    </message>
    <message>
        <source>They do not fall into distinct groups.</source>
        <translation>它们未形成明显的分组。</translation>
    </message>
    <message>
        <source>%1 groups. The largest: %2.</source>
        <translation>共 %1 个组。最大的有：%2。</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>No test could be made, so the table is only a ranking.</source>
        <translation>无法进行检验，因此该表仅为排序。</translation>
    </message>
    <message>
        <source>Nothing is significant: none of %L1 tests has an adjusted P below 0.05.</source>
        <translation>无显著结果：%L1 项检验的校正 P 均不低于 0.05。</translation>
    </message>
    <message>
        <source>%L1 of %L2 tests have an adjusted P below 0.05. The clearest: %3.</source>
        <translation>%L2 项检验中有 %L1 项的校正 P 低于 0.05。最显著的有：%3。</translation>
    </message>
    <message>
        <source>%1, beginning with: %2.</source>
        <translation>%1，前几项为：%2。</translation>
    </message>
    <message>
        <source>The data support none of %L1 possible links.</source>
        <translation>%L1 个可能的联系均未获数据支持。</translation>
    </message>
    <message>
        <source>The data support %L1 of %L2 possible links, among them: %3.</source>
        <translation>%L2 个可能的联系中有 %L1 个获数据支持，包括：%3。</translation>
    </message>
    <message>
        <source>Lineages: %1. They lead to %2.</source>
        <translation>谱系：%1 个，通向 %2。</translation>
    </message>
    <message>
        <source>Most of the RNA is from %1.</source>
        <translation>大部分 RNA 来自 %1。</translation>
    </message>
    <message>
        <source>The map is ready.</source>
        <translation>降维图已生成。</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>未找到任何结果。</translation>
    </message>
    <message>
        <source>Tests that the measured genes allowed: %L1.</source>
        <translation>所测基因允许进行的检验：%L1 项。</translation>
    </message>
    <message>
        <source>This analysis needs cell states. Deconvolve the spots first. Add --states with that result&apos;s folder.</source>
        <translation>此分析需要细胞状态。请先对点位反卷积，再添加 --states 并指定该结果的文件夹。</translation>
    </message>
    <message>
        <source>Candidates found: %1. Look at each on the histology, and right-click it to accept or reject it.</source>
        <translation>找到的候选：%1 个。请在组织学图像上逐一查看，并右键单击以接受或拒绝。</translation>
    </message>
    <message>
        <source>These may be tumour too, but count as outside the edge: %1.</source>
        <translation>以下也可能是肿瘤，但被计为边界之外：%1。</translation>
    </message>
    <message>
        <source>Share in %3</source>
        <translation>%3 中的占比</translation>
    </message>
    <message>
        <source>Share in %4</source>
        <translation>%4 中的占比</translation>
    </message>
    <message>
        <source>&amp;What cells are there?</source>
        <translation>有哪些细胞？(&amp;W)</translation>
    </message>
    <message>
        <source>Where do they &amp;lie?</source>
        <translation>它们位于何处？(&amp;L)</translation>
    </message>
    <message>
        <source>What &amp;differs between groups?</source>
        <translation>组间有何差异？(&amp;D)</translation>
    </message>
    <message>
        <source>How do they &amp;change?</source>
        <translation>它们如何变化？(&amp;C)</translation>
    </message>
    <message>
        <source>Which &amp;genes mark them?</source>
        <translation>它们有哪些标志基因？(&amp;G)</translation>
    </message>
    <message>
        <source>Which &amp;models fit?</source>
        <translation>哪些模型合适？(&amp;M)</translation>
    </message>
    <message>
        <source>Show the archetypes</source>
        <translation>显示原型</translation>
    </message>
    <message>
        <source>Press the blue button at the top, and accept its form.</source>
        <translation>单击顶部的蓝色按钮，并确认其表单。</translation>
    </message>
    <message>
        <source>A tumour with its H&amp;&amp;E</source>
        <translation>肿瘤及其 H&amp;&amp;E 图像</translation>
    </message>
    <message>
        <source>Click a hub to see what it is made of.</source>
        <translation>单击一个生态位，查看其组成。</translation>
    </message>
    <message>
        <source>Right-click a hub of tumour, and measure its margin.</source>
        <translation>右键单击一个肿瘤生态位，测量其浸润边缘。</translation>
    </message>
    <message>
        <source>Cells that differentiate</source>
        <translation>分化中的细胞</translation>
    </message>
    <message>
        <source>Type a gene at the top right to follow it along the paths.</source>
        <translation>在右上角输入一个基因，沿路径追踪它。</translation>
    </message>
    <message>
        <source>Find branches, and click one.</source>
        <translation>运行“寻找分支”，然后单击一个分支。</translation>
    </message>
    <message>
        <source>Patients over a therapy</source>
        <translation>治疗过程中的患者</translation>
    </message>
    <message>
        <source>Play the film, and click an arrow to have it explained.</source>
        <translation>播放影片，并单击箭头查看其解释。</translation>
    </message>
    <message>
        <source>Tumours and cell lines</source>
        <translation>肿瘤与细胞系</translation>
    </message>
    <message>
        <source>Open the tab Best models.</source>
        <translation>打开“最佳模型”标签页。</translation>
    </message>
    <message>
        <source>Chromatin that opens</source>
        <translation>逐渐开放的染色质</translation>
    </message>
    <message>
        <source>Move the pointer over the map, and watch the locus.</source>
        <translation>在降维图上移动指针，并观察基因座。</translation>
    </message>
    <message>
        <source>Markers across donors</source>
        <translation>跨供体的标志基因</translation>
    </message>
    <message>
        <source>Click a gene to see it in each donor.</source>
        <translation>单击一个基因，查看它在各供体中的表达。</translation>
    </message>
    <message>
        <source>x follows %1 (r = %L2)</source>
        <translation>x 与 %1 相关（r = %L2）</translation>
    </message>
    <message>
        <source>y follows %1 (r = %L2)</source>
        <translation>y 与 %1 相关（r = %L2）</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>更高</translation>
    </message>
    <message>
        <source>Higher in %1</source>
        <translation>在 %1 中更高</translation>
    </message>
    <message>
        <source>Lower in %1</source>
        <translation>在 %1 中更低</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 个%2</translation>
    </message>
    <message>
        <source>%1 proteins in %2 %3</source>
        <translation>%2 个%3，%1 种蛋白质</translation>
    </message>
    <message>
        <source>needs data</source>
        <translation>需要数据</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>需要%1</translation>
    </message>
    <message>
        <source>needs genes</source>
        <translation>需要基因</translation>
    </message>
    <message>
        <source>needs deconvolved spots</source>
        <translation>需要已反卷积的点位</translation>
    </message>
    <message>
        <source>Zeros are light grey. Over an image they are not painted, and low values fade out.</source>
        <translation>零值为浅灰色。叠加在图像上时不绘制零值，低值逐渐淡出。</translation>
    </message>
    <message>
        <source>Some names or keys are left out for lack of room: %1.</source>
        <translation>因空间不足，略去了部分名称或图例项：%1。</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>No analysis has been run on these data.</source>
        <translation>尚未对这些数据运行任何分析。</translation>
    </message>
    <message>
        <source>A report is written as a PDF. End its name with .pdf.</source>
        <translation>报告以 PDF 格式写入。请以 .pdf 作为文件名结尾。</translation>
    </message>
    <message>
        <source>A report made with Tissuary on %1</source>
        <translation>本报告由 Tissuary 于 %1 生成</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Run “Find signatures” to see the markers in each group and subject.</source>
        <translation>运行“构建特征矩阵”，以查看各组和各受试者中的标志基因。</translation>
    </message>
    <message>
        <source>x: %1</source>
        <translation>x：%1</translation>
    </message>
    <message>
        <source>dotted: no samples near</source>
        <translation>点线：附近无样本</translation>
    </message>
    <message>
        <source>P: between conditions</source>
        <translation>P：条件间比较</translation>
    </message>
    <message>
        <source>Run “Follow a time course” to see cell types change, and how they go with each other.</source>
        <translation>运行“追踪时间序列”，以查看细胞类型的变化及其相互关联。</translation>
    </message>
    <message>
        <source>Enlarge the view for %1 more</source>
        <translation>放大视图以查看其余 %1 项</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>White dots are medians, and bars reach from the lower to the upper quartile. Any black dots are the means of patients. Any brackets give the adjusted P of a comparison with patients as replicates.</source>
        <translation>白点为中位数，条形表示下四分位数至上四分位数。黑点（如有）为各患者的均值。括号线（如有）标示以患者为重复进行比较所得的校正 P。</translation>
    </message>
    <message>
        <source>Scatter plot</source>
        <translation>散点图</translation>
    </message>
    <message>
        <source>Each point is a gene. Beyond the dashed line, at 0.05, genes are coloured by the direction of their change. For a test, P is two-sided, and adjusted by Benjamini and Hochberg&apos;s method.</source>
        <translation>每个点代表一个基因。越过虚线（0.05）的基因按变化方向着色。如为检验，P 值为双侧，按 Benjamini-Hochberg 法校正。</translation>
    </message>
    <message>
        <source>Lines are posterior means of the strength of association, with 95% bands.</source>
        <translation>曲线为关联强度的后验均值，并附 95% 区间带。</translation>
    </message>
    <message>
        <source>Each point is a patient or sample, and lines join those of one. Brackets give the adjusted P.</source>
        <translation>每个点代表一位患者或一个样本，同一来源的点以线相连。括号线标示校正 P。</translation>
    </message>
    <message>
        <source>%1 (end %2)</source>
        <translation>%1（终点 %2）</translation>
    </message>
    <message>
        <source>Ask the ali&amp;gnment</source>
        <translation>查询比对结果(&amp;G)</translation>
    </message>
    <message>
        <source>%1, within %2</source>
        <translation>%1，%2 之内</translation>
    </message>
    <message>
        <source>Immune cells, as the mean of the patients or samples: %1.</source>
        <translation>免疫细胞（各患者或样本的均值）：%1。</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>yellow: the edge; white: %L1 µm to each side</source>
        <translation>黄色：边缘；白色：两侧各 %L1 µm</translation>
    </message>
    <message>
        <source>An excerpt: %L1 of %L2 rows.</source>
        <translation>节选：%L2 行中的 %L1 行。</translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>省略的列：%1。</translation>
    </message>
    <message>
        <source>click</source>
        <extracomment>The stem that the words for a click of the mouse share. Sentences that contain it are not printed in a report.</extracomment>
        <translation>击</translation>
    </message>
    <message>
        <source>%L1 of %L2 samples resemble a group in &quot;%3&quot;, and are named after it.</source>
        <translation>%L2 个样本中有 %L1 个与“%3”中的某个组相似，并以该组命名。</translation>
    </message>
    <message>
        <source>All immune cells</source>
        <translation>全部免疫细胞</translation>
    </message>
    <message>
        <source>None: find the states in the data</source>
        <translation>无：从数据中寻找状态</translation>
    </message>
    <message>
        <source>Typed markers</source>
        <translation>输入的标志基因</translation>
    </message>
    <message>
        <source>Further states with their markers, such as Mast cells = TPSAB1, CPA3, KIT. A state that is listed already takes these markers in place of its own.</source>
        <translation>更多状态及其标志基因，例如 Mast cells = TPSAB1, CPA3, KIT。已列出的状态将改用这些标志基因。</translation>
    </message>
    <message>
        <source>first estimate, while fitting</source>
        <translation>初步估计，仍在拟合</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1，按%2分组</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a view of a variable</comment>
        <translation>%2的%1</translation>
    </message>
    <message>
        <source>It follows scA2SIGN (Boldina, Fogel and Fedorov).</source>
        <translation>方法参照 scA2SIGN（Boldina、Fogel 和 Fedorov）。</translation>
    </message>
    <message>
        <source>It follows Celligner (Warren et al., Nature Communications 12, 22, 2021).</source>
        <translation>方法参照 Celligner（Warren et al., Nature Communications 12, 22, 2021）。</translation>
    </message>
    <message>
        <source>Clusters are found by Leiden (Traag et al., Scientific Reports 9, 5233, 2019), and the map by UMAP (McInnes, Healy and Melville, 2018).</source>
        <translation>聚类采用 Leiden（Traag et al., Scientific Reports 9, 5233, 2019），降维图采用 UMAP（McInnes、Healy 和 Melville，2018）。</translation>
    </message>
    <message>
        <source>P is two-sided, and adjusted by Benjamini and Hochberg&apos;s method. The quasi-likelihood test follows Lund et al. (Stat. Appl. Genet. Mol. Biol. 11, 2012).</source>
        <translation>P 为双侧，并按 Benjamini 和 Hochberg 的方法校正。拟似然检验参照 Lund et al.（Stat. Appl. Genet. Mol. Biol. 11, 2012）。</translation>
    </message>
    <message>
        <source>Where two paths are compared, disruption is tested against permutations of the cells. It follows Decipher (Nazaret, Fan, Lavallée et al.).</source>
        <translation>比较两条路径时，用细胞置换检验扰动。方法参照 Decipher（Nazaret, Fan, Lavallée et al.）。</translation>
    </message>
    <message>
        <source>An edge is supported by a Bayes factor of at least 3. It follows DIISCO (Genome Research 34, 1384, 2024).</source>
        <translation>贝叶斯因子至少为 3 的边视为得到支持。方法参照 DIISCO（Genome Research 34, 1384, 2024）。</translation>
    </message>
    <message>
        <source>It follows DragoNNFruit, and ChromBPNet (Pampari et al., doi:10.1101/2024.12.25.630221).</source>
        <translation>方法参照 DragoNNFruit 和 ChromBPNet（Pampari et al., doi:10.1101/2024.12.25.630221）。</translation>
    </message>
    <message>
        <source>P is two-sided, and adjusted by Benjamini and Hochberg&apos;s method. It follows CAMERA (Wu and Smyth, Nucleic Acids Res. 40, e133, 2012).</source>
        <translation>P 为双侧，并按 Benjamini 和 Hochberg 的方法校正。方法参照 CAMERA（Wu 和 Smyth, Nucleic Acids Res. 40, e133, 2012）。</translation>
    </message>
    <message>
        <source>%1 groups of %L2 to %L3 members each.</source>
        <translation>%1 个组，每组 %L2 至 %L3 个成员。</translation>
    </message>
    <message>
        <source>It follows NS-Forest (Aevermann et al., Genome Research, 2021, doi:10.1101/gr.275569.121).</source>
        <translation>方法参照 NS-Forest（Aevermann et al., Genome Research, 2021, doi:10.1101/gr.275569.121）。</translation>
    </message>
    <message>
        <source>Friedman-Rafsky tests are one-sided, and adjusted by Benjamini and Yekutieli&apos;s method. It follows FR-Match.</source>
        <translation>Friedman-Rafsky 检验为单侧，并按 Benjamini 和 Yekutieli 的方法校正。方法参照 FR-Match。</translation>
    </message>
    <message>
        <source>P is two-sided, and adjusted by Benjamini and Hochberg&apos;s method. It follows propeller (Phipson et al., Bioinformatics 38, 4720, 2022).</source>
        <translation>P 为双侧，并按 Benjamini 和 Hochberg 的方法校正。方法参照 propeller（Phipson et al., Bioinformatics 38, 4720, 2022）。</translation>
    </message>
    <message>
        <source>It follows Starfysh (He, Jin, Nazaret et al., Nature Biotechnology, 2024, doi:10.1038/s41587-024-02173-8).</source>
        <translation>方法参照 Starfysh（He, Jin, Nazaret et al., Nature Biotechnology, 2024, doi:10.1038/s41587-024-02173-8）。</translation>
    </message>
    <message>
        <source>Composition of each niche</source>
        <translation>各生态位的组成</translation>
    </message>
    <message>
        <source>%1 (%2, n = %3 %4).</source>
        <translation>%1（%2，n = %3 %4）。</translation>
    </message>
    <message>
        <source>%1 (%3; %2).</source>
        <translation>%1（%3；%2）。</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>随机种子：%1</translation>
    </message>
    <message>
        <source>%1, in &quot;%2&quot;. %3 It was run as the command %5 of Tissuary %4 (%6).</source>
        <translation>%1，数据为“%2”。%3 由 Tissuary %4 的命令 %5 运行（%6）。</translation>
    </message>
    <message>
        <source>Largest shares</source>
        <translation>最大占比</translation>
    </message>
    <message>
        <source>This is not a file of fragments. Give the fragments.tsv.gz of the pipeline.</source>
        <translation>这不是片段文件。请提供流程输出的 fragments.tsv.gz。</translation>
    </message>
    <message>
        <source>Variable genes, at most</source>
        <translation>高变基因数上限</translation>
    </message>
    <message>
        <source>Each group is tested alone. In the largest: %1</source>
        <translation>每组单独检验。最大的一组：%1</translation>
    </message>
    <message>
        <source>Commoner inside, at an adjusted P below 0.05: %1.</source>
        <translation>内侧更多（校正 P 低于 0.05）：%1。</translation>
    </message>
    <message>
        <source>Commoner outside, at an adjusted P below 0.05: %1.</source>
        <translation>外侧更多（校正 P 低于 0.05）：%1。</translation>
    </message>
    <message>
        <source>No type differs significantly between inside and outside.</source>
        <translation>没有类型在内外两侧之间存在显著差异。</translation>
    </message>
    <message>
        <source>Lines are smoothed means, with bands of two standard errors.</source>
        <translation>曲线为平滑均值，条带为两个标准误。</translation>
    </message>
    <message>
        <source>add a figure</source>
        <translation>添加图</translation>
    </message>
    <message>
        <source>&amp;Make a figure of the results</source>
        <translation>用结果生成图(&amp;M)</translation>
    </message>
    <message>
        <source>Human: any epithelial organ</source>
        <translation>人：任意上皮器官</translation>
    </message>
    <message>
        <source>Mouse: any epithelial organ</source>
        <translation>小鼠：任意上皮器官</translation>
    </message>
    <message>
        <source>%1, up</source>
        <translation>%1，上调</translation>
    </message>
    <message>
        <source>%1, down</source>
        <translation>%1，下调</translation>
    </message>
    <message>
        <source>Built-in ones, if any suit the tissue</source>
        <translation>内置标记基因（若适合该组织）</translation>
    </message>
    <message>
        <source>%1; patients: %L2</source>
        <translation>%1；患者数：%L2</translation>
    </message>
    <message>
        <source>Trunk of %1 lineages</source>
        <translation>%1 个谱系的主干</translation>
    </message>
    <message>
        <source>Some band has under %1 spots or cells of: %2. The mean there assumes that they change from the band before as the others do.</source>
        <translation>以下对象在某个条带中的点或细胞少于 %1 个：%2。该处的均值假定它们相对前一条带的变化与其他对象相同。</translation>
    </message>
    <message>
        <source>Where there is little RNA, much of it may have leaked in from denser tissue. So a hub with low RNA is named only for a state that is richer there than usual, not for its largest share.</source>
        <translation>RNA 很少的区域，其中许多 RNA 可能是从更致密的组织渗入的。因此，低 RNA 的生态位只以在该处比平常更丰富的状态命名，而不以占比最大的状态命名。</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Its fourth column has over four million barcodes. If they name reads, remove that column.</source>
        <translation>其第四列有超过四百万个条形码。若它们是读段名称，请删除该列。</translation>
    </message>
    <message>
        <source>It has no factor above zero for &quot;%1&quot;. Give a row for each group, with its name and its factor.</source>
        <translation>其中“%1”没有大于零的因子。请每组一行，写明名称和因子。</translation>
    </message>
    <message>
        <source>These values are too large to be logarithms. Leave their scale unset.</source>
        <translation>这些数值太大，不可能是对数值。请勿设置其尺度。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no order of its own, so it was taken from the cells: %2. Number the labels to set another.</source>
        <translation>“%1”本身没有顺序，已根据细胞推定：%2。如需其他顺序，请为标签编号。</translation>
    </message>
    <message>
        <source>The gene &quot;%1&quot; is not in these data. Check its name, or choose another marker.</source>
        <translation>这些数据中没有基因“%1”。请检查名称，或另选标志基因。</translation>
    </message>
    <message>
        <source>None of these cells expresses %1. Choose another marker.</source>
        <translation>这些细胞均不表达 %1。请另选标志基因。</translation>
    </message>
    <message>
        <source>The prior names %1, but the data have %2. Give the types the same names in both.</source>
        <translation>先验中为 %1，而数据中为 %2。请在两边使用相同的类型名称。</translation>
    </message>
    <message>
        <source>no type</source>
        <translation>无类型</translation>
    </message>
    <message>
        <source>The prior does not name these types, so they have no edges: %1.</source>
        <translation>先验中没有以下类型，因此它们没有边：%1。</translation>
    </message>
    <message>
        <source>These types of the prior are not in the data: %1.</source>
        <translation>先验中的以下类型不在数据中：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an edge. Write SOURCE&gt;TARGET=1 or =0, with two of these: %2.</source>
        <translation>“%1”不是有效的边。请写成 SOURCE&gt;TARGET=1 或 =0，并从中选用两个：%2。</translation>
    </message>
    <message>
        <source>Its coordinates are not nested as its type requires.</source>
        <translation>其坐标的嵌套方式不符合其类型的要求。</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>%1 and %2 rise and fall together. That is no proof of a cause.</source>
        <translation>%1 与 %2 同升同降。这不能证明因果。</translation>
    </message>
    <message>
        <source>As %1 rises, %2 falls. That is no proof of a cause.</source>
        <translation>%1 上升时 %2 下降。这不能证明因果。</translation>
    </message>
    <message>
        <source>These data cannot tell whether %1 and %2 go together.</source>
        <translation>这些数据无法判断 %1 与 %2 是否相关。</translation>
    </message>
    <message>
        <source>Faint: not supported, which is no evidence of absence</source>
        <translation>浅色：未获支持，但不能证明不存在</translation>
    </message>
    <message>
        <source>Only supported edges are drawn</source>
        <translation>仅绘制得到支持的边</translation>
    </message>
</context>
<context>
    <name>tissuary::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Regions</source>
        <translation>区域(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Fi&amp;gure</source>
        <translation>插图(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>needs data</source>
        <translation>需要数据</translation>
    </message>
    <message>
        <source>needs genes</source>
        <translation>需要基因</translation>
    </message>
    <message>
        <source>needs a tissue</source>
        <translation>需要组织</translation>
    </message>
    <message>
        <source>needs a chosen region</source>
        <translation>需要选定区域</translation>
    </message>
    <message>
        <source>needs a result</source>
        <translation>需要结果</translation>
    </message>
</context>
<context>
    <name>tissuary::AlignmentView</name>
    <message>
        <source>From before to after alignment</source>
        <translation>从对齐前到对齐后</translation>
    </message>
    <message>
        <source>Before alignment</source>
        <translation>对齐前</translation>
    </message>
    <message>
        <source>After alignment</source>
        <translation>对齐后</translation>
    </message>
    <message>
        <source>%L1% aligned</source>
        <translation>已对齐 %L1%</translation>
    </message>
    <message>
        <source>labelled samples are ringed</source>
        <translation>圆环为带标签样本</translation>
    </message>
    <message>
        <source>models are ringed</source>
        <translation>圆环为模型</translation>
    </message>
    <message>
        <source>the reference is grey</source>
        <translation>灰色为参考</translation>
    </message>
    <message>
        <source>Run “Align models with tumours” to see them before and after.</source>
        <translation>运行“将模型与肿瘤对齐”，以查看对齐前后的情况。</translation>
    </message>
    <message>
        <source>labelled samples</source>
        <translation>带标签样本</translation>
    </message>
    <message>
        <source>models</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>tissuary::AnalysisDialog</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>From files…</source>
        <translation>从多个文件…</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>每行一个</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>There are no groups yet. Select some spots or cells, draw a region, or add a table of labels.</source>
        <translation>尚无分组。请选择一些点位或细胞、绘制区域，或添加标签表。</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>运行范围</translation>
    </message>
    <message>
        <source>A region or a selection can be left out, or be the only input.</source>
        <translation>可排除某个区域或选区，或仅以其作为输入。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed gives the same result. Try another to see how stable it is.</source>
        <translation>相同的种子得到相同的结果。可换一个种子查看稳定性。</translation>
    </message>
</context>
<context>
    <name>tissuary::ArchetypeView</name>
    <message>
        <source>State and its archetypes</source>
        <translation>状态及其原型</translation>
    </message>
    <message>
        <source>Top genes</source>
        <translation>代表基因</translation>
    </message>
    <message>
        <source>Archetypes</source>
        <translation>原型</translation>
    </message>
    <message>
        <source>right-click to split a state or add one</source>
        <translation>右击可拆分或添加状态</translation>
    </message>
    <message>
        <source>Deconvolve the spots to see the purest kinds of spot in this tissue.</source>
        <translation>对点位反卷积，以查看此组织中最纯的点位类型。</translation>
    </message>
    <message>
        <source>Matching no state</source>
        <translation>不匹配任何状态</translation>
    </message>
</context>
<context>
    <name>tissuary::AttributionView</name>
    <message>
        <source>Cells and bases</source>
        <translation>细胞与碱基</translation>
    </message>
    <message>
        <source>Global pseudotime</source>
        <translation>全局拟时间</translation>
    </message>
    <message>
        <source>Local clock</source>
        <translation>局部时钟</translation>
    </message>
    <message>
        <source>The fragments were pooled, so there are no cells to compare.</source>
        <translation>片段已汇总，因此没有可比较的细胞。</translation>
    </message>
    <message>
        <source>closes</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>opens</source>
        <translation>开放</translation>
    </message>
</context>
<context>
    <name>tissuary::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>tissuary::BarsView</name>
    <message>
        <source>genes with adjusted P &lt; 0.05</source>
        <translation>校正 P &lt; 0.05 的基因</translation>
    </message>
    <message>
        <source>z-score</source>
        <translation>z 分数</translation>
    </message>
    <message>
        <source>%1 (%2 tested)</source>
        <translation>%1（检验 %2 个）</translation>
    </message>
</context>
<context>
    <name>tissuary::CanvasView</name>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>tissuary::ChannelDialog</name>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Each channel goes from black at the first value to its colour at the second. Two equal values are chosen from the scan.</source>
        <translation>每个通道从第一个值的黑色过渡到第二个值的通道颜色。两值相等时由扫描自动确定。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>Change colour…</source>
        <translation>更改颜色…</translation>
    </message>
</context>
<context>
    <name>tissuary::ChartView</name>
    <message>
        <source>Scroll the chart</source>
        <translation>滚动图表</translation>
    </message>
    <message>
        <source>Order of %1</source>
        <translation>%1的顺序</translation>
    </message>
    <message>
        <source>Click to see it alone, and again to see all.</source>
        <translation>单击可单独查看，再次单击可查看全部。</translation>
    </message>
</context>
<context>
    <name>tissuary::ColourPanel</name>
    <message>
        <source>Colour map, limits, order and size of points</source>
        <translation>色阶、范围、点的顺序和大小</translation>
    </message>
    <message>
        <source>COLOUR BY</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>List the labels and measures</source>
        <translation>列出标签和指标</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not measured here, which is not the same as zero.</source>
        <translation>此处未测量“%1”，这不等于零。</translation>
    </message>
    <message>
        <source>Change colour…</source>
        <translation>更改颜色…</translation>
    </message>
    <message>
        <source>The model shares each spot&apos;s counts of the gene among the cell states. The parts add up to the counts.</source>
        <translation>模型将各点位中该基因的计数分配给各细胞状态。各部分之和等于计数。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>生态位</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Pies</source>
        <translation>饼图</translation>
    </message>
    <message>
        <source>From all cell states</source>
        <translation>来自所有细胞状态</translation>
    </message>
    <message>
        <source>From %1 (estimated)</source>
        <translation>来自 %1（估计）</translation>
    </message>
    <message>
        <source>Double-click to rename.</source>
        <translation>双击可重命名。</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Number and scale of hubs…</source>
        <translation>生态位的数量和尺度…</translation>
    </message>
    <message>
        <source>Make it a state…</source>
        <translation>设为状态…</translation>
    </message>
    <message>
        <source>Now %1 hubs, at a scale of %2 neighbours.</source>
        <translation>当前有 %1 个生态位，尺度为 %2 个邻居。</translation>
    </message>
    <message>
        <source>Click to isolate, Shift+click to add, drag to reorder, right-click for more.</source>
        <translation>单击单独显示，Shift+单击添加，拖动排序，右键查看更多。</translation>
    </message>
    <message>
        <source>Assign the selection to it</source>
        <translation>将所选分配到此组</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>合并到</translation>
    </message>
</context>
<context>
    <name>tissuary::ColourSearch</name>
    <message>
        <source>Gene, state or label…</source>
        <translation>基因、状态或标签…</translation>
    </message>
    <message>
        <source>Find a gene, state or label</source>
        <translation>查找基因、状态或标签</translation>
    </message>
    <message>
        <source>Genes of mouse and other species are found by their symbols alone.</source>
        <translation>小鼠及其他物种的基因仅按符号查找。</translation>
    </message>
    <message>
        <source>For two or three at once, separate them by commas.</source>
        <translation>用逗号分隔可同时显示两三个。</translation>
    </message>
</context>
<context>
    <name>tissuary::CommandList</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Type a command…</source>
        <translation>输入命令…</translation>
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
        <translation>插图</translation>
    </message>
    <message>
        <source>Findings of the check</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>插图</translation>
    </message>
    <message>
        <source>Print size</source>
        <translation>印刷尺寸</translation>
    </message>
    <message>
        <source>Twice that</source>
        <translation>两倍大小</translation>
    </message>
    <message>
        <source>Size of the preview</source>
        <translation>预览大小</translation>
    </message>
    <message>
        <source>Usual vision</source>
        <translation>正常色觉</translation>
    </message>
    <message>
        <source>Deuteranopia</source>
        <translation>绿色盲</translation>
    </message>
    <message>
        <source>Protanopia</source>
        <translation>红色盲</translation>
    </message>
    <message>
        <source>Tritanopia</source>
        <translation>蓝色盲</translation>
    </message>
    <message>
        <source>Colour vision of the preview</source>
        <translation>预览的色觉模拟</translation>
    </message>
    <message>
        <source>Add or delete a figure</source>
        <translation>添加或删除插图</translation>
    </message>
    <message>
        <source>New figure</source>
        <translation>新建插图</translation>
    </message>
    <message>
        <source>add a figure</source>
        <translation>添加插图</translation>
    </message>
    <message>
        <source>Delete this figure</source>
        <translation>删除此插图</translation>
    </message>
    <message>
        <source>delete a figure</source>
        <translation>删除插图</translation>
    </message>
    <message>
        <source>Source data…</source>
        <translation>源数据…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>rename a figure</source>
        <translation>重命名插图</translation>
    </message>
    <message>
        <source>This figure has no panels yet. In the main window, choose Send to the figure from the menu of any view.</source>
        <translation>此插图尚无子图。请在主窗口任一视图的菜单中选择“发送到插图”。</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>绘制 %1</translation>
    </message>
    <message>
        <source>%L1 × %L2 mm.</source>
        <translation>%L1 × %L2 mm。</translation>
    </message>
    <message>
        <source>%1 The check found nothing to mend.</source>
        <translation>%1 检查未发现问题。</translation>
    </message>
    <message>
        <source>%1 The check found:</source>
        <translation>%1 检查发现：</translation>
    </message>
</context>
<context>
    <name>tissuary::CompositionView</name>
    <message>
        <source>By</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Cell states</source>
        <translation>细胞状态</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Composition</source>
        <translation>组成</translation>
    </message>
    <message>
        <source>share of spots</source>
        <translation>点位占比</translation>
    </message>
    <message>
        <source>estimated share of RNA</source>
        <translation>估计的 RNA 占比</translation>
    </message>
    <message>
        <source>All spots</source>
        <translation>所有点位</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Hub %1</source>
        <translation>生态位 %1</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>share of cells</source>
        <translation>细胞占比</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>With cell types or cell states, this shows what each group is made of.</source>
        <translation>有细胞类型或细胞状态时，此处显示各组的组成。</translation>
    </message>
</context>
<context>
    <name>tissuary::ControlBar</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>tissuary::CourseView</name>
    <message>
        <source>chosen or largest</source>
        <translation>所选或最大者</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>with 95% bands</source>
        <translation>附 95% 区间带</translation>
    </message>
    <message>
        <source>value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>share of cells</source>
        <translation>细胞占比</translation>
    </message>
    <message>
        <source>%1 (right)</source>
        <translation>%1（右轴）</translation>
    </message>
</context>
<context>
    <name>tissuary::CubeView</name>
    <message>
        <source>Slice</source>
        <translation>切面</translation>
    </message>
    <message>
        <source>Tensor in 3D</source>
        <translation>三维张量</translation>
    </message>
    <message>
        <source>a subject</source>
        <translation>受试者</translation>
    </message>
    <message>
        <source>a group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>a gene</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>subjects</source>
        <translation>受试者</translation>
    </message>
    <message>
        <source>of each gene&apos;s 95th percentile</source>
        <translation>相对于各基因的第 95 百分位数</translation>
    </message>
</context>
<context>
    <name>tissuary::CurveView</name>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>fitting…</source>
        <translation>正在拟合…</translation>
    </message>
    <message>
        <source>The loss appears here as a model is fitted.</source>
        <translation>拟合模型时，损失将显示在此。</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>训练轮次</translation>
    </message>
</context>
<context>
    <name>tissuary::DataSection</name>
    <message>
        <source>DATA AND RESULTS</source>
        <translation>数据和结果</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>提示（%1）</translation>
    </message>
    <message>
        <source>Change the settings…</source>
        <translation>更改设置…</translation>
    </message>
    <message>
        <source>Open with other options…</source>
        <translation>按其他选项打开…</translation>
    </message>
    <message>
        <source>Settings and data</source>
        <translation>设置和数据</translation>
    </message>
    <message>
        <source>Correct this…</source>
        <translation>更正…</translation>
    </message>
    <message>
        <source>Attach the full scan…</source>
        <translation>关联完整扫描图…</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Export a report…</source>
        <translation>导出报告…</translation>
    </message>
    <message>
        <source>Make a figure…</source>
        <translation>生成图…</translation>
    </message>
</context>
<context>
    <name>tissuary::DescriptionDialog</name>
    <message>
        <source>What the data are</source>
        <translation>数据说明</translation>
    </message>
    <message>
        <source>Views and later analyses go by this. Results that you have stay as they are.</source>
        <translation>视图和之后的分析以此为准。已有结果保持不变。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Counts may have fractions, as those of Salmon, kallisto and SoupX do.</source>
        <translation>计数可以带小数，如 Salmon、kallisto 和 SoupX 的输出。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>correct what the data are</source>
        <translation>更正数据说明</translation>
    </message>
</context>
<context>
    <name>tissuary::Document</name>
    <message>
        <source>Score %1</source>
        <translation>为 %1 评分</translation>
    </message>
    <message>
        <source>Measure quality</source>
        <translation>测量质量</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>recolour %1</source>
        <translation>更改 %1 的颜色</translation>
    </message>
    <message>
        <source>clear selection</source>
        <translation>清除选区</translation>
    </message>
    <message>
        <source>select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Read the transcripts</source>
        <translation>读取转录本</translation>
    </message>
</context>
<context>
    <name>tissuary::DotPlotView</name>
    <message>
        <source>mean: 0</source>
        <translation>均值：0</translation>
    </message>
    <message>
        <source>gene&apos;s highest</source>
        <translation>基因最高值</translation>
    </message>
    <message>
        <source>%1 expressing</source>
        <translation>%1 表达</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>%1 of %2 express it; mean %3</source>
        <translation>%2 个中有 %1 表达；均值 %3</translation>
    </message>
    <message>
        <source>Dot plot</source>
        <translation>气泡图</translation>
    </message>
    <message>
        <source>n.m.</source>
        <comment>not measured</comment>
        <translation>未测</translation>
    </message>
</context>
<context>
    <name>tissuary::EdgeMapView</name>
    <message>
        <source>Threshold of the prior</source>
        <translation>先验阈值</translation>
    </message>
    <message>
        <source>The score that allows an edge</source>
        <translation>允许一条边所需的得分</translation>
    </message>
    <message>
        <source>change the threshold</source>
        <translation>更改阈值</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Before | after 0</source>
        <translation>0 之前 | 之后</translation>
    </message>
    <message>
        <source>Before | after now</source>
        <translation>当前之前 | 之后</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>先验</translation>
    </message>
    <message>
        <source>click to allow or rule out</source>
        <translation>单击以允许或排除</translation>
    </message>
    <message>
        <source>from column to row</source>
        <translation>从列到行</translation>
    </message>
    <message>
        <source>Score ≥ %L1</source>
        <translation>得分 ≥ %L1</translation>
    </message>
    <message>
        <source>• the column may act on the row</source>
        <translation>• 列可作用于行</translation>
    </message>
    <message>
        <source>edit the prior</source>
        <translation>编辑先验</translation>
    </message>
    <message>
        <source>%1 → %2: %3</source>
        <translation>%1 → %2：%3</translation>
    </message>
    <message>
        <source>• supported; the others are pale</source>
        <translation>• 获支持；其余为浅色</translation>
    </message>
</context>
<context>
    <name>tissuary::EmbeddingView</name>
    <message>
        <source>drag to turn</source>
        <translation>拖动以旋转</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>降维图</translation>
    </message>
    <message>
        <source>settling…</source>
        <translation>正在收敛…</translation>
    </message>
    <message>
        <source>Deconvolve the spots to see a map of their cell states here.</source>
        <translation>对点位反卷积，以在此查看其细胞状态的降维图。</translation>
    </message>
    <message>
        <source>as coloured</source>
        <translation>同着色</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Anchor of %1</source>
        <translation>%1 的锚点</translation>
    </message>
    <message>
        <source>anchors</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>archetypes</source>
        <translation>原型</translation>
    </message>
    <message>
        <source>Run “Cluster cells” to see a map of them here.</source>
        <translation>运行“细胞聚类”，以在此查看细胞的降维图。</translation>
    </message>
    <message>
        <source>Axis 1</source>
        <translation>轴 1</translation>
    </message>
    <message>
        <source>Axis 2</source>
        <translation>轴 2</translation>
    </message>
</context>
<context>
    <name>tissuary::ExportViewDialog</name>
    <message>
        <source>Export view</source>
        <translation>导出视图</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>A table of its numbers</source>
        <translation>其数值表</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>It is drawn afresh on white. Its title, its legend and crowded names add to this height.</source>
        <translation>视图将在白色背景上重新绘制。标题、图例和拥挤的名称会在此高度之外另占空间。</translation>
    </message>
</context>
<context>
    <name>tissuary::FigureForm</name>
    <message>
        <source>change the figure</source>
        <translation>更改插图</translation>
    </message>
    <message>
        <source>My own size</source>
        <translation>自定义尺寸</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>期刊</translation>
    </message>
    <message>
        <source>%1, %L2 mm</source>
        <translation>%1，%L2 mm</translation>
    </message>
    <message>
        <source>change the journal</source>
        <translation>更改期刊</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Panel height</source>
        <translation>子图高度</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>Neighbours share a legend</source>
        <translation>相邻子图共用图例</translation>
    </message>
    <message>
        <source>The view&apos;s</source>
        <translation>同视图</translation>
    </message>
    <message>
        <source>A gene or a label</source>
        <translation>基因或标签</translation>
    </message>
    <message>
        <source>Pixels above 10,000</source>
        <translation>超过 10,000 个时用位图</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>矢量</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>位图</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Columns taken</source>
        <translation>所占列数</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Box a close-up on its parent</source>
        <translation>在原图上框出放大区域</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Then drag on the panel for an arrow, or double-click for the text alone.</source>
        <translation>然后在子图上拖动以添加箭头，或双击仅添加文字。</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Clear notes</source>
        <translation>清除备注</translation>
    </message>
    <message>
        <source>clear the notes</source>
        <translation>清除备注</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>remove a panel</source>
        <translation>移除子图</translation>
    </message>
    <message>
        <source>Panel %1</source>
        <translation>子图 %1</translation>
    </message>
    <message>
        <source>change a title</source>
        <translation>更改标题</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no gene, state or label of this panel&apos;s data.</source>
        <translation>“%1”不是此子图数据中的基因、状态或标签。</translation>
    </message>
    <message>
        <source>change the colours of a panel</source>
        <translation>更改子图颜色</translation>
    </message>
    <message>
        <source>move a panel</source>
        <translation>移动子图</translation>
    </message>
    <message>
        <source>add a note</source>
        <translation>添加备注</translation>
    </message>
    <message>
        <source>Or drag its edges. To move it, drag it onto another panel.</source>
        <translation>也可拖动其边缘。要移动它，请将其拖到另一个子图上。</translation>
    </message>
    <message>
        <source>resize a panel</source>
        <translation>调整子图大小</translation>
    </message>
    <message>
        <source>As its text needs</source>
        <translation>按文字所需</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
</context>
<context>
    <name>tissuary::FormDialog</name>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>tissuary::GeneListChart</name>
    <message>
        <source>None of this list&apos;s genes was measured here.</source>
        <translation>此列表中的基因在此均未测量。</translation>
    </message>
    <message>
        <source>Press + beside Gene lists, on the left, and paste some genes.</source>
        <translation>请单击左侧“基因列表”旁的 +，并粘贴一些基因。</translation>
    </message>
    <message>
        <source>By</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>%1 · the first %2 genes</source>
        <translation>%1 · 前 %2 个基因</translation>
    </message>
</context>
<context>
    <name>tissuary::GeneListSection</name>
    <message>
        <source>GENE LISTS</source>
        <translation>基因列表</translation>
    </message>
    <message>
        <source>Paste a list of genes</source>
        <translation>粘贴基因列表</translation>
    </message>
    <message>
        <source>Change the genes…</source>
        <translation>更改基因…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Score of them all</source>
        <translation>整体得分</translation>
    </message>
    <message>
        <source>Their mean expression, less that of other genes of like abundance.</source>
        <translation>其平均表达量减去丰度相近的其他基因的平均表达量。</translation>
    </message>
    <message>
        <source>Paste some for a dot plot, a heat map and a score.</source>
        <translation>粘贴基因以获得气泡图、热图和得分。</translation>
    </message>
</context>
<context>
    <name>tissuary::GenomeView</name>
    <message>
        <source>Copy number</source>
        <translation>拷贝数</translation>
    </message>
    <message>
        <source>inferred from expression</source>
        <translation>由表达量推断</translation>
    </message>
    <message>
        <source>loss %L1</source>
        <translation>缺失 %L1</translation>
    </message>
    <message>
        <source>%L1 gain, log₂ ratio</source>
        <translation>%L1 扩增，log₂ 比值</translation>
    </message>
    <message>
        <source>From the heat map</source>
        <translation>来自热图</translation>
    </message>
    <message>
        <source>%1, chromosome %2</source>
        <translation>%1，%2 号染色体</translation>
    </message>
    <message>
        <source>Run “Find malignant cells and clones” to see copy number along the genome.</source>
        <translation>运行“查找恶性细胞和克隆”，以查看沿基因组的拷贝数。</translation>
    </message>
</context>
<context>
    <name>tissuary::GridView</name>
    <message>
        <source>greatest: clusters, subjects, genes</source>
        <translation>最大值：簇、受试者、基因</translation>
    </message>
    <message>
        <source>%L1  %2</source>
        <translation>%L1  %2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>• %1</source>
        <translation>• %1</translation>
    </message>
    <message>
        <source>larger: lower P; ringed: adjusted P &lt; 0.05; blank: not tested</source>
        <translation>越大 P 越小；带圈：校正 P &lt; 0.05；空白：未检验</translation>
    </message>
</context>
<context>
    <name>tissuary::HeatMapView</name>
    <message>
        <source>z-score ≤ %L1</source>
        <translation>z 分数 ≤ %L1</translation>
    </message>
    <message>
        <source>≥ %L1</source>
        <translation>≥ %L1</translation>
    </message>
    <message>
        <source>From the heat map</source>
        <translation>来自热图</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热图</translation>
    </message>
</context>
<context>
    <name>tissuary::HistogramView</name>
    <message>
        <source>Open data to see a histogram.</source>
        <translation>打开数据以查看直方图。</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>These data have no counts of genes named MT-, so the mitochondrial share is not known.</source>
        <translation>这些数据没有以 MT- 开头的基因的计数，因此线粒体占比未知。</translation>
    </message>
    <message>
        <source>There are no values to show yet.</source>
        <translation>尚无数值可显示。</translation>
    </message>
    <message>
        <source>pull the limits inward</source>
        <translation>向内拖动阈值</translation>
    </message>
    <message>
        <source>%1 of %2 kept</source>
        <translation>保留 %1 / %2</translation>
    </message>
    <message>
        <source>zeros not drawn: %1</source>
        <translation>未绘制的零值：%1</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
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
        <translation>%1（%2 至 %3）</translation>
    </message>
</context>
<context>
    <name>tissuary::Inspector</name>
    <message>
        <source>Brightness, contrast and stains (Shift+C)</source>
        <translation>亮度、对比度和染色（Shift+C）</translation>
    </message>
    <message>
        <source>LAYERS</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>点位</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Territories</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Draw hubs and labels as outlined areas.</source>
        <translation>将生态位和标签绘制为带轮廓的分区。</translation>
    </message>
    <message>
        <source>True size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Keep coloured spots at their true size when zoomed out, where they otherwise grow until they touch.</source>
        <translation>缩小视图时保持着色点位的实际大小，否则它们会放大至彼此相接。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>SELECTION</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Click a group, or press S to lasso.</source>
        <translation>单击一个组，或按 S 使用套索。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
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
        <translation>估计值</translation>
    </message>
    <message>
        <source>mean, with its 95% range</source>
        <translation>均值及其 95% 范围</translation>
    </message>
    <message>
        <source>Run “Measure diversity” to compare how varied groups of cells are.</source>
        <translation>运行“测量多样性”，以比较各组细胞的多样程度。</translation>
    </message>
    <message>
        <source>the groups</source>
        <translation>各组</translation>
    </message>
</context>
<context>
    <name>tissuary::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop and keep</source>
        <translation>停止并保留</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>正在停止</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%L1 s left</source>
        <translation>剩余 %L1 秒</translation>
    </message>
    <message>
        <source>%L1 min left</source>
        <translation>剩余 %L1 分钟</translation>
    </message>
    <message>
        <source>Cancel &quot;%1&quot;</source>
        <translation>取消“%1”</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 项</translation>
    </message>
</context>
<context>
    <name>tissuary::Jobs</name>
    <message>
        <source>There is not enough memory. Close other data sets or programs and try again.</source>
        <translation>内存不足。请关闭其他数据集或程序后重试。</translation>
    </message>
    <message>
        <source>An unexpected error occurred: %1</source>
        <translation>发生意外错误：%1</translation>
    </message>
</context>
<context>
    <name>tissuary::LabelDialog</name>
    <message>
        <source>Label the cells</source>
        <translation>标注细胞</translation>
    </message>
    <message>
        <source>A label is a column of your own, which every view, analysis and export can use.</source>
        <translation>标签是您自己的一列，所有视图、分析和导出都可使用。</translation>
    </message>
    <message>
        <source>Label</source>
        <comment>verb</comment>
        <translation>标签</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>My labels</source>
        <translation>我的标签</translation>
    </message>
    <message>
        <source>New label</source>
        <translation>新标签</translation>
    </message>
    <message>
        <source>The groups of %1</source>
        <translation>%1 的各组</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>细胞</translation>
    </message>
    <message>
        <source>Colour by a gene first, to label by its threshold.</source>
        <translation>先按基因着色，即可按其阈值标注。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>In the units of the colour bar.</source>
        <translation>单位与色条相同。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type a new one, or choose a group to add them to.</source>
        <translation>输入新名称，或选择要加入的组。</translation>
    </message>
    <message>
        <source>Into the label</source>
        <translation>写入标签</translation>
    </message>
    <message>
        <source>Type a new one, or choose one to change. Its other cells keep their names, so a sub-clustering can be written into its parent.</source>
        <translation>输入新标签，或选择要修改的标签。其余细胞保留原名，因此可将子聚类写回上级。</translation>
    </message>
    <message>
        <source>%1 high</source>
        <translation>%1 高</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>make %1</source>
        <translation>创建 %1</translation>
    </message>
    <message>
        <source>change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>Those with %1 above a threshold (%L2)</source>
        <translation>%1 高于阈值者（%L2）</translation>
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
        <translation>诱变</translation>
    </message>
    <message>
        <source>Around the sites</source>
        <translation>位点附近</translation>
    </message>
    <message>
        <source>Whole window</source>
        <translation>整个窗口</translation>
    </message>
    <message>
        <source>Open ATAC fragments and run “Learn what opens chromatin” to see a locus.</source>
        <translation>打开 ATAC 片段并运行“学习染色质开放机制”，以查看基因座。</translation>
    </message>
</context>
<context>
    <name>tissuary::LocusView</name>
    <message>
        <source>Locus</source>
        <translation>基因座</translation>
    </message>
    <message>
        <source>all fragments</source>
        <translation>所有片段</translation>
    </message>
    <message>
        <source>the average cell; point at one</source>
        <translation>平均细胞；可指向某个细胞</translation>
    </message>
    <message>
        <source>mean of %1 selected</source>
        <translation>所选 %1 个的均值</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>观测值</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Without Tn5 bias</source>
        <translation>去除 Tn5 偏好</translation>
    </message>
    <message>
        <source>0–%L1</source>
        <translation>0–%L1</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>归因</translation>
    </message>
    <message>
        <source>Mutagenesis</source>
        <translation>诱变</translation>
    </message>
    <message>
        <source>up to %L1</source>
        <translation>最高 %L1</translation>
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
        <translation>%L2 处的 %1：%L3</translation>
    </message>
</context>
<context>
    <name>tissuary::MainWindow</name>
    <message>
        <source>Unsaved work has been recovered. It is listed under File &gt; Recent projects.</source>
        <translation>已恢复未保存的工作，见“文件 &gt; 最近的项目”。</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>插图</translation>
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
        <translation>Tissuary 在保存此工作之前已停止运行。</translation>
    </message>
</context>
<context>
    <name>tissuary::Manual</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>tissuary::MarkerEdits</name>
    <message>
        <source>%1, in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>edit markers</source>
        <translation>编辑标志基因</translation>
    </message>
    <message>
        <source>The states and hubs have been fitted again with the edited markers.</source>
        <translation>已用编辑后的标志基因重新拟合状态和生态位。</translation>
    </message>
    <message>
        <source>%1, with edited markers</source>
        <translation>%1，标志基因已编辑</translation>
    </message>
    <message>
        <source>These were worked out before the markers were edited, and have not changed: %1.</source>
        <translation>以下结果在编辑标志基因之前算出，未作改变：%1。</translation>
    </message>
</context>
<context>
    <name>tissuary::MarkerField</name>
    <message>
        <source>Markers</source>
        <translation>标志基因</translation>
    </message>
    <message>
        <source>Its markers. Edit them and press Enter to fit all states and hubs again.</source>
        <translation>其标志基因。编辑后按回车键，将重新拟合所有状态和生态位。</translation>
    </message>
</context>
<context>
    <name>tissuary::MultiplesView</name>
    <message>
        <source>Each type over time</source>
        <translation>各类型随时间的变化</translation>
    </message>
    <message>
        <source>with 95% bands</source>
        <translation>附 95% 区间带</translation>
    </message>
</context>
<context>
    <name>tissuary::NetworkView</name>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>The Analyse menu finds the cell states that lie together, or signal to each other.</source>
        <translation>通过“分析”菜单可查找共定位或相互传递信号的细胞状态。</translation>
    </message>
    <message>
        <source>In</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>together</source>
        <translation>共同作用</translation>
    </message>
    <message>
        <source>dashed: not significant (adjusted P ≥ %L1)</source>
        <translation>虚线：不显著（校正 P ≥ %L1）</translation>
    </message>
    <message>
        <source>No edge is significant here</source>
        <translation>此处没有显著的边</translation>
    </message>
    <message>
        <source>%1 → %2: %3</source>
        <translation>%1 → %2：%3</translation>
    </message>
    <message>
        <source>%1 and %2: %3</source>
        <translation>%1 和 %2：%3</translation>
    </message>
</context>
<context>
    <name>tissuary::OpenDialog</name>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Choose what to read from it.</source>
        <translation>请选择要读取的内容。</translation>
    </message>
    <message>
        <source>These are its first rows. Check that it has been understood.</source>
        <translation>以下是其前几行。请检查解析是否正确。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>If they are in a table of their own: ids, then columns such as x and y.</source>
        <translation>若位置在单独的表格中：首列为 ID，其后为 x、y 等列。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>The H&amp;E that those positions refer to.</source>
        <translation>这些位置对应的 H&amp;E 图像。</translation>
    </message>
    <message>
        <source>Image scale</source>
        <translation>图像比例</translation>
    </message>
    <message>
        <source>Image pixels per unit of the positions, if the image is a smaller copy.</source>
        <translation>图像为缩小版时，每个位置单位对应的图像像素数。</translation>
    </message>
    <message>
        <source>Microns per pixel</source>
        <translation>每像素微米数</translation>
    </message>
    <message>
        <source>The length of one unit of the positions, for the scale bar.</source>
        <translation>一个位置单位的长度，用于比例尺。</translation>
    </message>
    <message>
        <source>Expression values</source>
        <translation>表达值</translation>
    </message>
    <message>
        <source>Labels for the open data set</source>
        <translation>已打开数据集的标签</translation>
    </message>
    <message>
        <source>A time course of cell types</source>
        <translation>细胞类型的时间序列</translation>
    </message>
    <message>
        <source>A sheet of samples to open together</source>
        <translation>要一起打开的样本表</translation>
    </message>
    <message>
        <source>Old symbols and aliases of genes (HGNC)</source>
        <translation>基因的旧符号和别名（HGNC）</translation>
    </message>
    <message>
        <source>Markers or other lists of genes</source>
        <translation>标志基因或其他基因列表</translation>
    </message>
    <message>
        <source>The table holds</source>
        <translation>表格内容</translation>
    </message>
    <message>
        <source>Rows, with a column for each cell or spot</source>
        <translation>行（每个细胞或点位一列）</translation>
    </message>
    <message>
        <source>Columns, with a row for each cell or spot</source>
        <translation>列（每个细胞或点位一行）</translation>
    </message>
    <message>
        <source>Genes are in</source>
        <translation>基因位于</translation>
    </message>
    <message>
        <source>The names taken for genes are marked in blue.</source>
        <translation>被视为基因的名称以蓝色标出。</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Droplets</source>
        <translation>液滴</translation>
    </message>
    <message>
        <source>Which to keep, if the matrix is unfiltered.</source>
        <translation>矩阵未过滤时保留哪些。</translation>
    </message>
    <message>
        <source>Those that hold a cell</source>
        <translation>含细胞者</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>The names do not tell. Check that those marked in blue are the genes.</source>
        <translation>无法由名称判断。请确认蓝色标出的是基因。</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Taken as</source>
        <translation>视为</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>What will be read</source>
        <translation>将读取的内容</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>An archive is looked into when it is opened.</source>
        <translation>压缩包将在打开时检查。</translation>
    </message>
</context>
<context>
    <name>tissuary::Opener</name>
    <message>
        <source>Open a project by itself. More data can be added to it afterwards.</source>
        <translation>项目须单独打开。之后可再添加数据。</translation>
    </message>
    <message>
        <source>Look at %1</source>
        <translation>检查 %1</translation>
    </message>
    <message>
        <source>Regions are added to a section or a slide. Open that first, then drop this file on it.</source>
        <translation>区域须添加到切片或玻片。请先打开切片或玻片，再将此文件拖入。</translation>
    </message>
    <message>
        <source>Is this the scan of %1?</source>
        <translation>这是 %1 的扫描图吗？</translation>
    </message>
    <message>
        <source>Put it under the spots</source>
        <translation>置于点位下方</translation>
    </message>
    <message>
        <source>Open it by itself</source>
        <translation>单独打开</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>tissuary::Overview</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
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
        <translation>路径区段</translation>
    </message>
    <message>
        <source>Press J, then click a start and an end on the map, or draw a path. “Paths” in the Analyse menu also finds one between genes or groups.</source>
        <translation>按 J，然后在降维图上单击起点和终点，或绘制一条路径。“分析”菜单中的“路径”也可查找基因或组之间的路径。</translation>
    </message>
    <message>
        <source>Run “Map trajectories” to follow genes along a path.</source>
        <translation>运行“构建轨迹”，以沿路径追踪基因。</translation>
    </message>
</context>
<context>
    <name>tissuary::PathCurvesView</name>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>whatever colours the views</source>
        <translation>视图的着色依据</translation>
    </message>
    <message>
        <source>Along the paths</source>
        <translation>沿路径</translation>
    </message>
    <message>
        <source>Colour the views by a gene or a label to follow it here.</source>
        <translation>按基因或标签为视图着色，即可在此追踪。</translation>
    </message>
    <message>
        <source>counts per 10,000</source>
        <translation>每 10,000 计数</translation>
    </message>
    <message>
        <source>share of cells</source>
        <translation>细胞占比</translation>
    </message>
    <message>
        <source>share that is %1</source>
        <translation>%1 的占比</translation>
    </message>
    <message>
        <source>mean with its 95% band</source>
        <translation>均值及其 95% 区间带</translation>
    </message>
    <message>
        <source>Pseudotime (solid: %1)</source>
        <translation>拟时间（实线：%1）</translation>
    </message>
    <message>
        <source>Pseudotime</source>
        <translation>拟时间</translation>
    </message>
</context>
<context>
    <name>tissuary::PathDialog</name>
    <message>
        <source>Add a path</source>
        <translation>添加路径</translation>
    </message>
    <message>
        <source>It runs where the cells are, once for each condition that has cells at both ends.</source>
        <translation>路径沿细胞分布延伸，两端都有细胞的每个条件各一条。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Marker genes</source>
        <translation>标志基因</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>端点类型</translation>
    </message>
    <message>
        <source>Two genes that mark the start and the end, or two groups of a label.</source>
        <translation>标志起点和终点的两个基因，或某标签的两个组。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
</context>
<context>
    <name>tissuary::PeakMapView</name>
    <message>
        <source>Genes by peak</source>
        <translation>按峰值排列的基因</translation>
    </message>
    <message>
        <source>Genes that change most</source>
        <translation>变化最大的基因</translation>
    </message>
    <message>
        <source>%1 of %2 are among the variable genes</source>
        <translation>%2 个中有 %1 个属于高变基因</translation>
    </message>
    <message>
        <source>gene&apos;s lowest</source>
        <translation>基因最低值</translation>
    </message>
    <message>
        <source>Pseudotime</source>
        <translation>拟时间</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>最高值</translation>
    </message>
</context>
<context>
    <name>tissuary::PieceChart</name>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The result has nothing for this chart. Signatures have factors unless the clusters were kept as they are.</source>
        <translation>结果中没有此图表所需的内容。除非保持各簇不变，特征矩阵都会有因子。</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Nothing is significant, at an adjusted P of 0.05.</source>
        <translation>以校正 P 0.05 为界，无显著结果。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>tissuary::PlayerView</name>
    <message>
        <source>Start again at the end</source>
        <translation>循环播放</translation>
    </message>
    <message>
        <source>Export the animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Associations</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>click an arrow or a type</source>
        <translation>单击箭头或类型</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>quarter</source>
        <translation>0.25 倍</translation>
    </message>
    <message>
        <source>half</source>
        <translation>0.5 倍</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>double</source>
        <translation>2 倍</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>细胞</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>follow the cursor</source>
        <translation>跟随光标</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>supported</source>
        <translation>获支持</translation>
    </message>
    <message>
        <source>and the five strongest</source>
        <translation>及最强的五条</translation>
    </message>
</context>
<context>
    <name>tissuary::PlotDialog</name>
    <message>
        <source>Axes, order and labels</source>
        <translation>坐标轴、顺序和标签</translation>
    </message>
    <message>
        <source>What is left empty follows the data.</source>
        <translation>留空的项将随数据而定。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>One on each line.</source>
        <translation>每行一个。</translation>
    </message>
    <message>
        <source>Let them all follow the data</source>
        <translation>全部随数据而定</translation>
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
        <translation>保留</translation>
    </message>
    <message>
        <source>not kept</source>
        <translation>未保留</translation>
    </message>
</context>
<context>
    <name>tissuary::ProjectKeeper</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saved as %1. From now on, changes are saved as you make them.</source>
        <translation>已保存为 %1。此后的更改将自动保存。</translation>
    </message>
    <message>
        <source>Changes to %1 are saved as you make them.</source>
        <translation>对 %1 的更改会自动保存。</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>The latest changes could not be saved</source>
        <translation>无法保存最近的更改</translation>
    </message>
    <message>
        <source>Save this work as a project?</source>
        <translation>将此工作保存为项目？</translation>
    </message>
    <message>
        <source>Save the project somewhere else to keep them.</source>
        <translation>请将项目保存到别处以保留更改。</translation>
    </message>
    <message>
        <source>A project keeps the data, results, labels and views, and opens without fitting again.</source>
        <translation>项目会保存数据、结果、标签和视图，打开时无需重新拟合。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>清理</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>A copy of %1 has been opened, and changes will not reach the project itself. %2</source>
        <translation>已打开 %1 的副本，更改不会写入原项目。%2</translation>
    </message>
    <message>
        <source>Stop the analysis?</source>
        <translation>停止分析？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still running, and would leave no result.</source>
        <translation>“%1”仍在运行，停止后不会留下结果。</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>停止分析</translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>继续运行</translation>
    </message>
</context>
<context>
    <name>tissuary::RegionSection</name>
    <message>
        <source>REGIONS</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>%1 in %2, spots: %3</source>
        <translation>%2 中的 %1，点位：%3</translation>
    </message>
    <message>
        <source>The latest %1 of %2 are listed.</source>
        <translation>共 %2 个，列出最近的 %1 个。</translation>
    </message>
    <message>
        <source>Shift adds to the chosen region, and Alt erases or cuts a hole.</source>
        <translation>按住 Shift 可添加到所选区域，按住 Alt 可擦除或挖孔。</translation>
    </message>
    <message>
        <source>Outline them with the brush (B) or the polygon (P).</source>
        <translation>请用画笔（B）或多边形（P）勾画。</translation>
    </message>
    <message>
        <source>The class of the chosen region, and of the next</source>
        <translation>所选区域及下一个区域的类别</translation>
    </message>
    <message>
        <source>Shift+click on a mark removes it.</source>
        <translation>Shift+单击标记可将其移除。</translation>
    </message>
</context>
<context>
    <name>tissuary::RegionTableView</name>
    <message>
        <source>Outline some regions, with the brush (B) or another tool, to see what lies in them.</source>
        <translation>用画笔（B）或其他工具勾画一些区域，以查看其中的内容。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>number of spots</source>
        <translation>点位数</translation>
    </message>
    <message>
        <source>Crossed with</source>
        <translation>交叉对象</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>其他位置</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>点位</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>Hub %1</source>
        <translation>生态位 %1</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>Each region</source>
        <translation>各区域</translation>
    </message>
</context>
<context>
    <name>tissuary::ReplicatesView</name>
    <message>
        <source>Each replicate</source>
        <translation>各重复</translation>
    </message>
    <message>
        <source>Compare groups or proportions in data with patients or samples, to see each of them here.</source>
        <translation>在含患者或样本的数据中比较分组或比例，即可在此逐个查看。</translation>
    </message>
    <message>
        <source>This gene has too few counts to have been tested.</source>
        <translation>此基因计数太少，未作检验。</translation>
    </message>
    <message>
        <source>share, on a square-root scale</source>
        <translation>比例（平方根刻度）</translation>
    </message>
    <message>
        <source>Share in each replicate</source>
        <translation>各重复中的比例</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>log₂(1 + counts per million)</source>
        <translation>log₂(1 + 每百万计数)</translation>
    </message>
    <message>
        <source>%1 in each replicate</source>
        <translation>各重复中的 %1</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>Brackets: adjusted P</source>
        <translation>括号线：校正 P</translation>
    </message>
    <message>
        <source>the groups</source>
        <translation>各组</translation>
    </message>
</context>
<context>
    <name>tissuary::ResultTableView</name>
    <message>
        <source>Search…</source>
        <translation>搜索…</translation>
    </message>
    <message>
        <source>Search the table</source>
        <translation>搜索表格</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>List the chosen set&apos;s genes</source>
        <translation>列出所选基因集的基因</translation>
    </message>
    <message>
        <source>List the first %1</source>
        <translation>列出前 %1 个</translation>
    </message>
    <message>
        <source>go to %1</source>
        <translation>转到 %1</translation>
    </message>
    <message>
        <source>Run “Compare groups” to see which genes differ between two groups.</source>
        <translation>运行“组间比较”，以查看两组之间哪些基因有差异。</translation>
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
        <translation>重命名</translation>
    </message>
</context>
<context>
    <name>tissuary::ScatterView</name>
    <message>
        <source>Open data to plot one gene against another.</source>
        <translation>打开数据以绘制两个基因的散点图。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>Scatter plot</source>
        <translation>散点图</translation>
    </message>
    <message>
        <source>Wild type</source>
        <translation>野生型</translation>
    </message>
    <message>
        <source>Mutant</source>
        <translation>突变型</translation>
    </message>
</context>
<context>
    <name>tissuary::SelectionSection</name>
    <message>
        <source>SAVED SELECTIONS</source>
        <translation>已保存的选区</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>添加到选区</translation>
    </message>
    <message>
        <source>Take from the selection</source>
        <translation>从选区减去</translation>
    </message>
    <message>
        <source>Keep only what is in both</source>
        <translation>仅保留交集</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Shift+click adds it, Alt+click takes it away, and both keep what is in common.</source>
        <translation>Shift+单击添加，Alt+单击减去，两键同按则保留交集。</translation>
    </message>
</context>
<context>
    <name>tissuary::Session</name>
    <message>
        <source>Cancelled: %1</source>
        <translation>已取消：%1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Open %1 samples</source>
        <translation>打开 %1 个样本</translation>
    </message>
    <message>
        <source>There is only one data set to combine. Open another first.</source>
        <translation>只有一个数据集，无法合并。请先再打开一个。</translation>
    </message>
    <message>
        <source>Combine the data sets</source>
        <translation>合并数据集</translation>
    </message>
    <message>
        <source>This table adds to a data set. Open the data first, or drop both on the window together.</source>
        <translation>此表格用于补充数据集。请先打开数据，或将两者一起拖入窗口。</translation>
    </message>
    <message>
        <source>Add labels</source>
        <translation>添加标签</translation>
    </message>
    <message>
        <source>add labels</source>
        <translation>添加标签</translation>
    </message>
    <message>
        <source>%1 will be offered wherever markers or gene sets are needed.</source>
        <translation>凡需要标志基因或基因集之处，均可选用 %1。</translation>
    </message>
    <message>
        <source>Simulate the demo</source>
        <translation>生成演示数据</translation>
    </message>
    <message>
        <source>add a figure</source>
        <translation>添加插图</translation>
    </message>
    <message>
        <source>Finished: %1, in %2</source>
        <translation>已完成：%1（%2）</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>导出 %1</translation>
    </message>
    <message>
        <source>Written to %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Written to %1. %2</source>
        <translation>已写入 %1。%2</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>Copied to the clipboard</source>
        <translation>已复制到剪贴板</translation>
    </message>
    <message>
        <source>Copy as command line</source>
        <translation>复制为命令行</translation>
    </message>
    <message>
        <source>Copied to the clipboard. The command reads files in %1</source>
        <translation>已复制到剪贴板。该命令读取 %1 中的文件</translation>
    </message>
    <message>
        <source>%1, by gene</source>
        <translation>%1，按基因</translation>
    </message>
    <message>
        <source>Waiting for its turn</source>
        <translation>排队等候中</translation>
    </message>
    <message>
        <source>Simulate the example</source>
        <translation>模拟示例</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>tissuary::SharesView</name>
    <message>
        <source>Each sample</source>
        <translation>每个样本</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1：%2%</translation>
    </message>
    <message>
        <source>Run “Unmix bulk samples” to see a bar for each of up to %L1 samples.</source>
        <translation>运行“解混 bulk 样本”，以查看各样本的条形图（最多 %L1 个样本）。</translation>
    </message>
</context>
<context>
    <name>tissuary::SlideWork</name>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Attach %1</source>
        <translation>关联 %1</translation>
    </message>
    <message>
        <source>attach a scan</source>
        <translation>关联扫描图</translation>
    </message>
    <message>
        <source>Open the scans</source>
        <translation>打开扫描图</translation>
    </message>
    <message>
        <source>It was last seen at %1. Everything else has been opened.</source>
        <translation>它上次位于 %1。其余内容均已打开。</translation>
    </message>
    <message>
        <source>The first was last seen at %1. Show where one is, and the others will be looked for around it.</source>
        <translation>第一个上次位于 %1。请指出其中一个的位置，程序将在附近查找其余的。</translation>
    </message>
    <message>
        <source>Where is the scan %1?</source>
        <translation>扫描图 %1 在哪里？</translation>
    </message>
    <message>
        <source>Where are the %1 scans?</source>
        <translation>这 %1 张扫描图在哪里？</translation>
    </message>
    <message>
        <source>Find it…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Go on without</source>
        <translation>跳过并继续</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>Read the label</source>
        <translation>读取标签</translation>
    </message>
    <message>
        <source>This scan has no picture of its label.</source>
        <translation>此扫描图没有标签图像。</translation>
    </message>
    <message>
        <source>The slide&apos;s label</source>
        <translation>玻片标签</translation>
    </message>
    <message>
        <source>It may show patient details, and is never saved or exported.</source>
        <translation>它可能含有患者信息，绝不会被保存或导出。</translation>
    </message>
    <message>
        <source>Regions that lie outside this section: %1 of %2. The file may belong to another slide. They have been kept; Edit &gt; Undo takes them all out again.</source>
        <translation>位于此切片之外的区域：%1 / %2。该文件可能属于另一张玻片。这些区域已保留；“编辑 &gt; 撤销”可将其全部移除。</translation>
    </message>
    <message>
        <source>add regions</source>
        <translation>添加区域</translation>
    </message>
    <message>
        <source>Regions added: %1</source>
        <translation>已添加区域：%1</translation>
    </message>
    <message>
        <source>Mix the channels</source>
        <translation>混合通道</translation>
    </message>
    <message>
        <source>change the channels</source>
        <translation>更改通道</translation>
    </message>
    <message>
        <source>The scan %1 was not found there: a file counts only if its content is the same. Regions and alignment are kept. To try again, choose File &gt; Scan &gt; Find missing scans.</source>
        <translation>未在该处找到扫描图 %1：只有内容相同的文件才算匹配。区域和对齐均已保留。要重试，请选择“文件 &gt; 扫描图 &gt; 查找缺失的扫描图”。</translation>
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
        <translation>所列状态都无法解释的 RNA。</translation>
    </message>
    <message>
        <source>Fidelity to its markers: %1</source>
        <translation>与其标志基因的吻合度：%1</translation>
    </message>
    <message>
        <source>Top genes: %1</source>
        <translation>代表基因：%1</translation>
    </message>
    <message>
        <source>Markers added: %1</source>
        <translation>新增的标志基因：%1</translation>
    </message>
    <message>
        <source>Markers dropped: %1</source>
        <translation>剔除的标志基因：%1</translation>
    </message>
    <message>
        <source>Markers not in the data: %1</source>
        <translation>数据中没有的标志基因：%1</translation>
    </message>
    <message>
        <source>, …</source>
        <translation>，…</translation>
    </message>
    <message>
        <source>Would mark it too: %1</source>
        <translation>也可作为其标志：%1</translation>
    </message>
    <message>
        <source>Mark it poorly here: %1</source>
        <translation>在此处标志效果差：%1</translation>
    </message>
</context>
<context>
    <name>tissuary::StatesView</name>
    <message>
        <source>Cell states</source>
        <translation>细胞状态</translation>
    </message>
    <message>
        <source>double-click to rename, right-click to split or merge</source>
        <translation>双击重命名，右击拆分或合并</translation>
    </message>
    <message>
        <source>Deconvolve the spots to list their cell states.</source>
        <translation>对点位反卷积，以列出其细胞状态。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Fidelity</source>
        <translation>吻合度</translation>
    </message>
    <message>
        <source>Doubts</source>
        <translation>疑点</translation>
    </message>
    <message>
        <source>Top genes</source>
        <translation>代表基因</translation>
    </message>
    <message>
        <source>Markers added</source>
        <translation>新增的标志基因</translation>
    </message>
    <message>
        <source>Markers dropped</source>
        <translation>剔除的标志基因</translation>
    </message>
    <message>
        <source>Markers not in the data</source>
        <translation>数据中没有的标志基因</translation>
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
        <translation>未获支持</translation>
    </message>
    <message>
        <source>supported</source>
        <translation>获支持</translation>
    </message>
    <message>
        <source>supported in %1</source>
        <translation>在 %1 中获支持</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>with 95% bands</source>
        <translation>附 95% 区间带</translation>
    </message>
    <message>
        <source>strength of association</source>
        <translation>关联强度</translation>
    </message>
</context>
<context>
    <name>tissuary::TensorView</name>
    <message>
        <source>Subjects in groups</source>
        <translation>组内按受试者</translation>
    </message>
    <message>
        <source>Groups in subjects</source>
        <translation>受试者内按组</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>尺度</translation>
    </message>
    <message>
        <source>by gene</source>
        <translation>按基因</translation>
    </message>
    <message>
        <source>by column</source>
        <translation>按列</translation>
    </message>
    <message>
        <source>around each gene&apos;s median</source>
        <translation>以各基因中位数为中心</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>scroll to zoom, drag to pan</source>
        <translation>滚动缩放，拖动平移</translation>
    </message>
    <message>
        <source>%1, a marker of %2</source>
        <translation>%1，%2 的标志基因</translation>
    </message>
    <message>
        <source>%1 of %2; cells: %3</source>
        <translation>%2 的 %1；细胞：%3</translation>
    </message>
    <message>
        <source>Missing: too few cells</source>
        <translation>缺失：细胞太少</translation>
    </message>
    <message>
        <source>%L1 in a million</source>
        <translation>每百万 %L1</translation>
    </message>
</context>
<context>
    <name>tissuary::TimeChart</name>
    <message>
        <source>Time course</source>
        <translation>时间序列</translation>
    </message>
    <message>
        <source>all conditions</source>
        <translation>所有条件</translation>
    </message>
    <message>
        <source>%1 (solid: %2)</source>
        <translation>%1（实线：%2）</translation>
    </message>
</context>
<context>
    <name>tissuary::TimeSteps</name>
    <message>
        <source>Time point</source>
        <translation>时间点</translation>
    </message>
    <message>
        <source>Column of time points</source>
        <translation>时间点所在的列</translation>
    </message>
    <message>
        <source>STEP THROUGH</source>
        <translation>逐步浏览</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Export, rename or delete this path</source>
        <translation>导出、重命名或删除此路径</translation>
    </message>
</context>
<context>
    <name>tissuary::TissueView</name>
    <message>
        <source>Section</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>These data have no positions on a tissue. To add some, choose File &gt; Open with options.</source>
        <translation>这些数据没有组织上的位置。如需添加，请选择“文件 &gt; 按选项打开”。</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>full scan</source>
        <translation>完整扫描图</translation>
    </message>
    <message>
        <source>reduced image</source>
        <translation>缩小的图像</translation>
    </message>
    <message>
        <source>image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>reading the counts…</source>
        <translation>正在读取计数…</translation>
    </message>
    <message>
        <source>Tissue</source>
        <translation>组织</translation>
    </message>
    <message>
        <source> · </source>
        <translation> · </translation>
    </message>
    <message>
        <source>eosin only</source>
        <translation>仅伊红</translation>
    </message>
    <message>
        <source>haematoxylin only</source>
        <translation>仅苏木精</translation>
    </message>
    <message>
        <source>brightness %1</source>
        <translation>亮度 %1</translation>
    </message>
    <message>
        <source>contrast %1</source>
        <translation>对比度 %1</translation>
    </message>
    <message>
        <source>hatched parts of the scan are damaged</source>
        <translation>扫描图中带斜线的部分已损坏</translation>
    </message>
    <message>
        <source>add a landmark</source>
        <translation>添加标志点</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>分箱</translation>
    </message>
</context>
<context>
    <name>tissuary::TrendView</name>
    <message>
        <source>Open data to follow genes along an axis.</source>
        <translation>打开数据以沿某一轴追踪基因。</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>沿</translation>
    </message>
    <message>
        <source>Genes that change most</source>
        <translation>变化最大的基因</translation>
    </message>
    <message>
        <source>Cell states</source>
        <translation>细胞状态</translation>
    </message>
    <message>
        <source>Whatever colours the views</source>
        <translation>视图的着色依据</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>mean ± 2 standard errors</source>
        <translation>均值 ± 2 个标准误</translation>
    </message>
    <message>
        <source>Range of %1</source>
        <translation>%1 的范围</translation>
    </message>
    <message>
        <source>mean of the patients ± 2 standard errors</source>
        <translation>患者均值 ± 2 个标准误</translation>
    </message>
    <message>
        <source>share</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Mean ± 2 standard errors</source>
        <translation>均值 ± 2 个标准误</translation>
    </message>
    <message>
        <source>thin lines: patients</source>
        <translation>细线：患者</translation>
    </message>
    <message>
        <source>%1 in each patient</source>
        <translation>每位患者的%1</translation>
    </message>
</context>
<context>
    <name>tissuary::View</name>
    <message>
        <source>Whatever colours the views</source>
        <translation>视图的着色依据</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>This view could not be worked out. %1</source>
        <translation>无法计算此视图。%1</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>%1: title</source>
        <translation>%1：标题</translation>
    </message>
    <message>
        <source>%1: from</source>
        <translation>%1：起点</translation>
    </message>
    <message>
        <source>%1: to</source>
        <translation>%1：终点</translation>
    </message>
</context>
<context>
    <name>tissuary::ViewCard</name>
    <message>
        <source>Export this view</source>
        <translation>导出此视图</translation>
    </message>
    <message>
        <source>Change, split or close this view</source>
        <translation>更改、拆分或关闭此视图</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>拆分依据</translation>
    </message>
    <message>
        <source>Keep these colours</source>
        <translation>保持这些颜色</translation>
    </message>
    <message>
        <source>Send to the figure</source>
        <translation>发送到插图</translation>
    </message>
    <message>
        <source>Add a view to the right</source>
        <translation>在右侧添加视图</translation>
    </message>
    <message>
        <source>Add a view below</source>
        <translation>在下方添加视图</translation>
    </message>
    <message>
        <source>Close view</source>
        <translation>关闭视图</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 (more than %2 groups)</source>
        <translation>%1（超过 %2 组）</translation>
    </message>
    <message>
        <source>Show the other views again</source>
        <translation>重新显示其他视图</translation>
    </message>
    <message>
        <source>Maximise this view</source>
        <translation>最大化此视图</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source> · </source>
        <translation> · </translation>
    </message>
    <message>
        <source>Axes, order and labels…</source>
        <translation>坐标轴、顺序和标签…</translation>
    </message>
</context>
<context>
    <name>tissuary::ViolinView</name>
    <message>
        <source>Open data to see violins of its genes.</source>
        <translation>打开数据以查看其基因的小提琴图。</translation>
    </message>
    <message>
        <source>By</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Violins</source>
        <translation>小提琴图</translation>
    </message>
    <message>
        <source>Range of %1</source>
        <translation>%1 的范围</translation>
    </message>
    <message>
        <source>n = %1, median %L2, quartiles %L3 and %L4</source>
        <translation>n = %1，中位数 %L2，四分位数 %L3 和 %L4</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Upright if names fit</source>
        <translation>名称放得下时纵向</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>Patients and P</source>
        <translation>患者和 P 值</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>不显示点</translation>
    </message>
    <message>
        <source>mean of a patient</source>
        <translation>单个患者的均值</translation>
    </message>
    <message>
        <source>Brackets: adjusted P, with patients as replicates</source>
        <translation>括号线：校正 P，以患者为重复</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>水平</translation>
    </message>
</context>
<context>
    <name>tissuary::VolcanoView</name>
    <message>
        <source>Volcano</source>
        <translation>火山图</translation>
    </message>
    <message>
        <source>−log₁₀ chance of no change</source>
        <translation>−log₁₀ 无变化的概率</translation>
    </message>
    <message>
        <source>−log₁₀ adjusted P</source>
        <translation>−log₁₀ 校正 P</translation>
    </message>
    <message>
        <source>From the volcano</source>
        <translation>来自火山图</translation>
    </message>
    <message>
        <source>Click a gene to colour by it, or drag around some to make a list.</source>
        <translation>单击基因以按其着色，或拖动圈选一些基因以创建列表。</translation>
    </message>
    <message>
        <source>In</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Volcano: %1</source>
        <translation>火山图：%1</translation>
    </message>
    <message>
        <source>|z| of the cells, which is no test</source>
        <translation>细胞的 |z|（非检验）</translation>
    </message>
    <message>
        <source>Run “Compare groups” to see which genes differ between two groups.</source>
        <translation>运行“组间比较”，以查看两组之间哪些基因有差异。</translation>
    </message>
    <message>
        <source>log₂ fold change</source>
        <translation>log₂ 倍数变化</translation>
    </message>
    <message>
        <source>Right: higher in %1</source>
        <translation>右侧：在 %1 中更高</translation>
    </message>
    <message>
        <source>Not tested: %1</source>
        <translation>未检验：%1</translation>
    </message>
    <message>
        <source>Genes to name</source>
        <translation>要标注的基因</translation>
    </message>
</context>
<context>
    <name>tissuary::WelcomePage</name>
    <message>
        <source>CARRY ON WITH</source>
        <translation>继续之前的工作</translation>
    </message>
    <message>
        <source>Drop a file, a folder or a project here</source>
        <translation>将文件、文件夹或项目拖到此处</translation>
    </message>
    <message>
        <source>Nothing about your slides leaves this computer.</source>
        <translation>您玻片的任何信息都不会离开这台计算机。</translation>
    </message>
    <message>
        <source>Tissuary</source>
        <translation>Tissuary</translation>
    </message>
    <message>
        <source>Cell states and hubs, on the tissue they came from</source>
        <translation>在原位组织上呈现细胞状态与生态位</translation>
    </message>
    <message>
        <source>Space Ranger, Cell Ranger, Xenium, Seurat, .h5ad, GEO archives, tables or slides</source>
        <translation>Space Ranger、Cell Ranger、Xenium、Seurat、.h5ad、GEO 压缩包、表格或玻片扫描图</translation>
    </message>
    <message>
        <source>OR TRY A SIMULATED EXAMPLE</source>
        <translation>或试用模拟示例</translation>
    </message>
</context>
</TS>
