<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>The options are not understood ({cause}): see pca-batch --help.</source>
        <translation>无法识别这些选项（{cause}），请参阅 pca-batch --help。</translation>
    </message>
    <message>
        <source>{option} cannot be “{value}”: it takes {shape}.</source>
        <translation>{option} 不能取“{value}”，应为 {shape}。</translation>
    </message>
    <message>
        <source>pca-batch FILE [options]: principal component analysis of a table or a project.</source>
        <translation>pca-batch FILE [选项]：对数据表或项目做主成分分析。</translation>
    </message>
    <message>
        <source>Options marked * can be repeated.</source>
        <translation>标有 * 的选项可以重复使用。</translation>
    </message>
    <message>
        <source>Input and output</source>
        <translation>输入与输出</translation>
    </message>
    <message>
        <source>A table, or a saved project.</source>
        <translation>数据表或已保存的项目。</translation>
    </message>
    <message>
        <source>* Write a file, of the kind that its ending names: {endings}</source>
        <translation>* 写出文件，类型由扩展名决定：{endings}</translation>
    </message>
    <message>
        <source>Print one JSON object instead of the summary.</source>
        <translation>输出一个 JSON 对象，而不是摘要。</translation>
    </message>
    <message>
        <source>Read a project&apos;s source file again, and say what changed.</source>
        <translation>重新读取项目的源文件，并说明有何变化。</translation>
    </message>
    <message>
        <source>Write the data as the kept components rebuild it.</source>
        <translation>写出由保留的主成分重构的数据。</translation>
    </message>
    <message>
        <source>Project this table&apos;s rows, without fitting them.</source>
        <translation>投影此表的各行，但不参与拟合。</translation>
    </message>
    <message>
        <source>Write the new rows with their scores.</source>
        <translation>写出新数据及其得分。</translation>
    </message>
    <message>
        <source>By default, the system&apos;s language.</source>
        <translation>默认使用系统语言。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>Reading (decided from the file unless given)</source>
        <translation>读取（未指定时根据文件判断）</translation>
    </message>
    <message>
        <source>The workbook&apos;s sheet.</source>
        <translation>工作簿中的工作表。</translation>
    </message>
    <message>
        <source>Such as utf-8, gb18030 or cp1252.</source>
        <translation>例如 utf-8、gb18030 或 cp1252。</translation>
    </message>
    <message>
        <source>One character, or tab or space.</source>
        <translation>一个字符，或 tab、space。</translation>
    </message>
    <message>
        <source>The decimal mark.</source>
        <translation>小数点符号。</translation>
    </message>
    <message>
        <source>The row of the column names, or 0 for none.</source>
        <translation>列名所在的行，没有则为 0。</translation>
    </message>
    <message>
        <source>The last row of data.</source>
        <translation>数据的最后一行。</translation>
    </message>
    <message>
        <source>The samples are in columns.</source>
        <translation>每列是一个样本。</translation>
    </message>
    <message>
        <source>Columns and rows</source>
        <translation>列与行</translation>
    </message>
    <message>
        <source>* Analyse only these columns.</source>
        <translation>* 只分析这些列。</translation>
    </message>
    <message>
        <source>* Leave this column out.</source>
        <translation>* 不分析此列。</translation>
    </message>
    <message>
        <source>* The group columns.</source>
        <translation>* 分组列。</translation>
    </message>
    <message>
        <source>The column that names the rows.</source>
        <translation>作为行标签的列。</translation>
    </message>
    <message>
        <source>* Exclude these rows of data, counting from 1.</source>
        <translation>* 排除这些数据行，从 1 起计。</translation>
    </message>
    <message>
        <source>* Exclude the rows with this label.</source>
        <translation>* 排除具有此标签的行。</translation>
    </message>
    <message>
        <source>Bring back the rows that a project excludes.</source>
        <translation>恢复项目中已排除的行。</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>* Read this number as missing, in one column or in all.</source>
        <translation>* 把此数值视为缺失，可限于一列或用于所有列。</translation>
    </message>
    <message>
        <source>How to treat missing values.</source>
        <translation>缺失值的处理方法。</translation>
    </message>
    <message>
        <source>Components for iterative filling.</source>
        <translation>迭代填补所用的主成分个数。</translation>
    </message>
    <message>
        <source>Applied before scaling.</source>
        <translation>在标度处理之前进行。</translation>
    </message>
    <message>
        <source>* Take logs of these features alone.</source>
        <translation>* 只对这些变量取对数。</translation>
    </message>
    <message>
        <source>By default standard; none only centres.</source>
        <translation>默认为 standard（标准化）；none 只做中心化。</translation>
    </message>
    <message>
        <source>How many components to keep.</source>
        <translation>保留的主成分个数。</translation>
    </message>
    <message>
        <source>Keep the fewest components that explain this share of the variance.</source>
        <translation>保留达到此累计方差贡献率所需的最少主成分。</translation>
    </message>
    <message>
        <source>Rotate the kept components.</source>
        <translation>旋转保留的主成分。</translation>
    </message>
    <message>
        <source>* Reverse this component&apos;s sign.</source>
        <translation>* 反转此主成分的符号。</translation>
    </message>
    <message>
        <source>* Name a component.</source>
        <translation>* 为主成分命名。</translation>
    </message>
    <message>
        <source>Present the numbers as this tool does.</source>
        <translation>按此软件的惯例显示数值。</translation>
    </message>
    <message>
        <source>* For the ranking.</source>
        <translation>* 用于综合排名。</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>图形</translation>
    </message>
    <message>
        <source>By default overview, which is the four plots together.</source>
        <translation>默认为 overview，即四图合一。</translation>
    </message>
    <message>
        <source>A journal&apos;s column: 85 mm or 180 mm wide.</source>
        <translation>期刊栏宽：85 mm 或 180 mm。</translation>
    </message>
    <message>
        <source>The width in millimetres.</source>
        <translation>宽度（毫米）。</translation>
    </message>
    <message>
        <source>The height in millimetres.</source>
        <translation>高度（毫米）。</translation>
    </message>
    <message>
        <source>Dots per inch.</source>
        <translation>每英寸点数。</translation>
    </message>
    <message>
        <source>The figure&apos;s title.</source>
        <translation>图的标题。</translation>
    </message>
    <message>
        <source>The column that colours the points.</source>
        <translation>用于给点着色的列。</translation>
    </message>
    <message>
        <source>The feature along the x axis.</source>
        <translation>x 轴上的变量。</translation>
    </message>
    <message>
        <source>The feature along the y axis.</source>
        <translation>y 轴上的变量。</translation>
    </message>
    <message>
        <source>The component along the x axis.</source>
        <translation>x 轴上的主成分。</translation>
    </message>
    <message>
        <source>The component along the y axis.</source>
        <translation>y 轴上的主成分。</translation>
    </message>
    <message>
        <source>* Turn on one of: {names}.</source>
        <translation>* 开启以下之一：{names}。</translation>
    </message>
    <message>
        <source>Advised by parallel analysis: {parallel}. Eigenvalues above the mean: {kaiser}.</source>
        <translation>平行分析建议保留 {parallel} 个；大于均值的特征值有 {kaiser} 个。</translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>{name}: {what}</source>
        <translation>{name}：{what}</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>离群值</translation>
    </message>
    <message>
        <source>95% limits: T² {t2}, Q {q}.</source>
        <translation>95% 控制限：T² {t2}，Q {q}。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>结果解读</translation>
    </message>
    <message>
        <source>Warning: {text}</source>
        <translation>警告：{text}</translation>
    </message>
    <message>
        <source>These data were pasted, so there is no source file to reload.</source>
        <translation>这些数据是粘贴的，没有可重新载入的源文件。</translation>
    </message>
    <message>
        <source>A project holds its table as it was read: add --reload to read it another way.</source>
        <translation>项目保存的是当初读入的数据表；如需换一种方式读取，请加上 --reload。</translation>
    </message>
    <message>
        <source>There is no row {row}: the table has {n}.</source>
        <translation>没有第 {row} 行：此表共 {n} 行。</translation>
    </message>
    <message>
        <source>No column names the rows: choose one with --label.</source>
        <translation>没有作为行标签的列，请用 --label 指定。</translation>
    </message>
    <message>
        <source>No row is named “{text}” in “{column}”.</source>
        <translation>“{column}”中没有名为“{text}”的行。</translation>
    </message>
    <message>
        <source>There is not enough memory for this table.</source>
        <translation>内存不足，无法处理此表。</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>已保存 {name}</translation>
    </message>
    <message>
        <source>Two outputs have the same name: give each its own.</source>
        <translation>两个输出文件同名，请分别命名。</translation>
    </message>
    <message>
        <source>{n} of {total} rows of “{name}” projected.</source>
        <translation>已投影“{name}”的 {total} 行中的 {n} 行。</translation>
    </message>
    <message>
        <source>{code:.12g} appears in {names} in {n} {n:row|rows}, well apart from the other values. It looks like a code for “missing”, but is being analysed as a real number.</source>
        <translation>{names} 中有 {n} 行为 {code:.12g}，与其他取值相差很远。它像是表示“缺失”的代码，却被当作真实数值分析了。</translation>
    </message>
    <message>
        <source>Treat {code:.12g} as missing there</source>
        <translation>将这些 {code:.12g} 视为缺失</translation>
    </message>
    <message>
        <source>Row {row} has {name} = {value}, while all other rows lie between {low} and {high}. Check it for a typing error: this one value outweighs the rest of the column.</source>
        <translation>行 {row} 的 {name} = {value}，而其他各行都在 {low} 到 {high} 之间。请检查是否录入有误：这一个值的影响超过了该列其余所有值。</translation>
    </message>
    <message>
        <source>Exclude {n:this row|these rows}</source>
        <translation>排除这 {n} 行</translation>
    </message>
    <message>
        <source>Untick {names}</source>
        <translation>取消勾选 {names}</translation>
    </message>
    <message>
        <source>{names} {n:holds|hold} {share:.1%} of all the variance, just by having larger numbers. Unless the features share one unit, standardise so that each has an equal say.</source>
        <translation>{names} 仅因数值较大就占了总方差的 {share:.1%}。除非各变量单位相同，否则请标准化，使每个变量的分量相当。</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>{copies} {n:repeats|repeat} {originals} almost exactly (their correlation is above 0.999), so the same information counts more than once.</source>
        <translation>{copies} 与 {originals} 几乎完全重复（相关系数高于 0.999），同样的信息被重复计入。</translation>
    </message>
    <message>
        <source>{total} is a total or average of {parts}. It adds nothing new, and makes them count twice.</source>
        <translation>{total} 是 {parts} 的合计或平均，没有新信息，还会使它们被计入两次。</translation>
    </message>
    <message>
        <source>{names} {n:has|have} many small values and a few very large ones, which get too much weight. A log evens that out.</source>
        <translation>{names} 多数取值较小而少数极大，极大值的权重过高。取对数可以缓解。</translation>
    </message>
    <message>
        <source>Take the log of {names}</source>
        <translation>对 {names} 取对数</translation>
    </message>
    <message>
        <source>Take the log of every feature</source>
        <translation>对所有变量取对数</translation>
    </message>
    <message>
        <source>The components are no stronger than those of random numbers in a table of this size. Either the features are unrelated or there are too few rows to tell, so do not read a meaning into them.</source>
        <translation>这些主成分并不比同样大小的随机数表更强。可能各变量互不相关，也可能样本太少而无法判断，请不要解读其含义。</translation>
    </message>
    <message>
        <source>Rows that score high on {component} tend to be high in {high}, but low in {low}.</source>
        <translation>{component} 得分高的样本，往往 {high} 较高，而 {low} 较低。</translation>
    </message>
    <message>
        <source>Rows that score high on {component} tend to be high in {high}.</source>
        <translation>{component} 得分高的样本，往往 {high} 较高。</translation>
    </message>
    <message>
        <source>Rows that score high on {component} tend to be low in {low}.</source>
        <translation>{component} 得分高的样本，往往 {low} 较低。</translation>
    </message>
    <message>
        <source>Colour by {name}</source>
        <translation>按 {name} 着色</translation>
    </message>
    <message>
        <source>{component} follows {name}, which accounts for {share:.0%} of it. It may show how the samples were measured rather than how they really differ.</source>
        <translation>{component} 随 {name} 变化，其 {share:.0%} 可由后者解释。它反映的可能是测量方式，而不是样本的真实差异。</translation>
    </message>
    <message>
        <source>{component} follows {name}: differences between its groups account for {share:.0%} of it, although PCA never saw those groups.</source>
        <translation>{component} 随 {name} 变化：组间差异解释了它的 {share:.0%}，尽管主成分分析并未使用这些分组。</translation>
    </message>
    <message>
        <source>Just {n} {n:row|rows} ({rows}) {n:makes|make} up {share:.0%} of {component}. It shows how {n:that row differs|those rows differ} from the rest, not a pattern in the whole table.</source>
        <translation>仅 {n} 行（{rows}）就占了 {component} 的 {share:.0%}。它反映的是个别样本的不同，而不是整张表的规律。</translation>
    </message>
    <message>
        <source>Fill the gaps by iterative PCA</source>
        <translation>用迭代 PCA 填补缺失值</translation>
    </message>
    <message>
        <source>{n} of {total} rows were left out only because they have no value for {name}.</source>
        <translation>{total} 行中有 {n} 行仅因缺少 {name} 而未纳入分析。</translation>
    </message>
    <message>
        <source>{n} of {total} rows were left out for missing values.</source>
        <translation>{total} 行中有 {n} 行因缺失值而未纳入分析。</translation>
    </message>
    <message>
        <source>“{file}” has no numeric column for {names}, so its rows cannot be projected.</source>
        <translation>“{file}”中缺少数值列 {names}，无法投影。</translation>
    </message>
    <message>
        <source>PCA needs at least two features: tick two or more numeric columns.</source>
        <translation>主成分分析至少需要两个变量，请勾选两个或更多数值列。</translation>
    </message>
    <message>
        <source>PCA needs at least two features that vary, but every row has the same value in {names}.</source>
        <translation>主成分分析至少需要两个有变化的变量，但 {names} 在各行的取值都相同。</translation>
    </message>
    <message>
        <source>PCA needs at least two features, but there are no values in {names}.</source>
        <translation>主成分分析至少需要两个变量，但 {names} 没有任何数值。</translation>
    </message>
    <message>
        <source>PCA needs at least two rows, but {rows} {rows:is|are} left: {excluded} excluded and {incomplete} with missing values.</source>
        <translation>主成分分析至少需要两行，现在只剩 {rows} 行：{excluded} 行已排除，{incomplete} 行有缺失值。</translation>
    </message>
    <message>
        <source>A table with over {limit} rows and over {limit} features is too large: tick fewer features.</source>
        <translation>行数超过 {limit} 且变量数超过 {limit} 的表过大，请少勾选一些变量。</translation>
    </message>
    <message>
        <source>R&apos;s signs are arbitrary, so any component may be mirrored there.</source>
        <translation>R 的符号是任意的，任一主成分在 R 中都可能反向。</translation>
    </message>
    <message>
        <source>SPSS does not document its signs, so a component may be mirrored there.</source>
        <translation>SPSS 未公开其符号规则，主成分在 SPSS 中可能反向。</translation>
    </message>
    <message>
        <source>Signs match scikit-learn 1.5 and later, unless a component&apos;s two largest entries tie.</source>
        <translation>符号与 scikit-learn 1.5 及以上版本一致，除非主成分最大的两个系数大小相等。</translation>
    </message>
    <message>
        <source>Signs match FactoMineR, unless a component&apos;s entries sum to zero.</source>
        <translation>符号与 FactoMineR 一致，除非主成分的系数之和为零。</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Row label</source>
        <translation>行标签</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Centre only</source>
        <translation>仅中心化</translation>
    </message>
    <message>
        <source>Pareto</source>
        <translation>帕累托标度</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>极差标度</translation>
    </message>
    <message>
        <source>standardised</source>
        <translation>已标准化</translation>
    </message>
    <message>
        <source>centred</source>
        <translation>已中心化</translation>
    </message>
    <message>
        <source>Pareto scaled</source>
        <translation>帕累托标度</translation>
    </message>
    <message>
        <source>range scaled</source>
        <translation>极差标度</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>SNV</source>
        <translation>SNV</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Leave out rows</source>
        <translation>成列删除</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Half the minimum</source>
        <translation>最小值的一半</translation>
    </message>
    <message>
        <source>Iterative PCA</source>
        <translation>迭代 PCA</translation>
    </message>
    <message>
        <source>Varimax</source>
        <translation>最大方差法</translation>
    </message>
    <message>
        <source>Promax</source>
        <translation>最优斜交法</translation>
    </message>
    <message>
        <source>R (prcomp)</source>
        <translation>R (prcomp)</translation>
    </message>
    <message>
        <source>SPSS</source>
        <translation>SPSS</translation>
    </message>
    <message>
        <source>scikit-learn</source>
        <translation>scikit-learn</translation>
    </message>
    <message>
        <source>FactoMineR</source>
        <translation>FactoMineR</translation>
    </message>
    <message>
        <source>{share:.2g}% filled</source>
        <translation>已填补 {share:.2g}%</translation>
    </message>
    <message>
        <source>{rows} rows, {features} features, {steps}</source>
        <translation>{rows} 行，{features} 个变量，{steps}</translation>
    </message>
    <message>
        <source>{rows} of {total} rows have a missing value, so the gaps were filled by iterative PCA instead of leaving those rows out.</source>
        <translation>{total} 行中有 {rows} 行含缺失值，因此没有删除这些行，而是用迭代 PCA 做了填补。</translation>
    </message>
    <message>
        <source>{n} {n:row|rows} excluded.</source>
        <translation>已排除 {n} 行。</translation>
    </message>
    <message>
        <source>{n} {n:row|rows} left out for missing values or no spread for SNV.</source>
        <translation>{n} 行因缺失值或无法做 SNV（行内无变化）而未纳入。</translation>
    </message>
    <message>
        <source>{n} {n:row|rows} left out for missing values.</source>
        <translation>{n} 行因缺失值而未纳入。</translation>
    </message>
    <message>
        <source>Iterative PCA with {k} {k:component|components}</source>
        <translation>迭代 PCA（{k} 个主成分）</translation>
    </message>
    <message>
        <source>{n} {n:cell|cells} ({share:.3g}%) filled: {method}.</source>
        <translation>已填补 {n} 个单元格（{share:.3g}%）：{method}。</translation>
    </message>
    <message>
        <source>The filled values had not settled; try fewer components for filling.</source>
        <translation>填补值尚未收敛，请减少填补所用的主成分个数。</translation>
    </message>
    <message>
        <source>Read as missing: {codes}.</source>
        <translation>视为缺失：{codes}。</translation>
    </message>
    <message>
        <source>Left out as constant: {names}.</source>
        <translation>因取值恒定而未纳入：{names}。</translation>
    </message>
    <message>
        <source>Left out as empty: {names}.</source>
        <translation>因没有数值而未纳入：{names}。</translation>
    </message>
    <message>
        <source>These data have only {k} {k:component|components}.</source>
        <translation>这些数据只有 {k} 个主成分。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>{items} and {more} more</source>
        <translation>{items} 及另外 {more} 项</translation>
    </message>
    <message>
        <source>These values are too large or too small to analyse unscaled. Standardise them.</source>
        <translation>这些数值过大或过小，无法直接分析，请先标准化。</translation>
    </message>
    <message>
        <source>A log needs positive values, but there are zero or negative values in {names}: leave out those features or rows, or choose no transform.</source>
        <translation>取对数要求数值为正，但 {names} 中有零或负数。请去掉这些变量或行，或者不做变换。</translation>
    </message>
    <message>
        <source>Half the minimum needs a positive minimum, which is not so for {names}: choose another way to treat missing values.</source>
        <translation>用最小值的一半填补要求最小值为正，但 {names} 不满足。请改用其他缺失值处理方法。</translation>
    </message>
    <message>
        <source>SNV compares the features within each row, so it needs at least three.</source>
        <translation>SNV 在每行之内比较各变量，因此至少需要三个变量。</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>没有变化。</translation>
    </message>
    <message>
        <source>The features are all different, so the default ones are ticked.</source>
        <translation>变量已完全不同，因此勾选了默认变量。</translation>
    </message>
    <message>
        <source>No longer among the features: {names}.</source>
        <translation>不再是变量：{names}。</translation>
    </message>
    <message>
        <source>Now among the features: {names}.</source>
        <translation>新增的变量：{names}。</translation>
    </message>
    <message>
        <source>Other columns that are gone: {names}.</source>
        <translation>其他已不存在的列：{names}。</translation>
    </message>
    <message>
        <source>New columns that are not ticked: {names}.</source>
        <translation>未勾选的新列：{names}。</translation>
    </message>
    <message>
        <source>{n} {n:exclusion was|exclusions were} dropped, for rows that are gone or can no longer be told apart: {names}.</source>
        <translation>有 {n} 项排除已取消，因为这些行已不存在或无法辨认：{names}。</translation>
    </message>
    <message>
        <source>Edited, and still excluded: {names}.</source>
        <translation>已被修改但仍然排除：{names}。</translation>
    </message>
    <message>
        <source>{n} {n:row is|rows are} new or changed.</source>
        <translation>有 {n} 行是新增或已改变的。</translation>
    </message>
    <message>
        <source>{n} earlier {n:row is|rows are} gone or changed.</source>
        <translation>原有的 {n} 行已删除或已改变。</translation>
    </message>
    <message>
        <source>{n} {n:row was|rows were} edited.</source>
        <translation>有 {n} 行被修改。</translation>
    </message>
    <message>
        <source>The rows are in a new order.</source>
        <translation>行的顺序已改变。</translation>
    </message>
    <message>
        <source>The table has no column named “{name}”.</source>
        <translation>表中没有名为“{name}”的列。</translation>
    </message>
    <message>
        <source>“{name}” is not numeric, so it cannot be a feature.</source>
        <translation>“{name}”不是数值列，不能作为变量。</translation>
    </message>
    <message>
        <source>{n} empty {n:column|columns} left out</source>
        <translation>略去 {n} 个空列</translation>
    </message>
    <message>
        <source>blank or repeated names replaced by {names}</source>
        <translation>空白或重复的列名已改为 {names}</translation>
    </message>
    <message>
        <source>numbers read without {units}</source>
        <translation>读取数值时去掉了 {units}</translation>
    </message>
    <message>
        <source>the other decimal mark in {names}</source>
        <translation>{names} 使用另一种小数点符号</translation>
    </message>
    <message>
        <source>similar labels kept apart: {labels}</source>
        <translation>相似的标签未合并：{labels}</translation>
    </message>
    <message>
        <source>{n} unreadable {n:cell|cells}</source>
        <translation>{n} 个单元格无法读取</translation>
    </message>
    <message>
        <source>There is no data: every cell is empty.</source>
        <translation>没有数据：所有单元格都是空的。</translation>
    </message>
    <message>
        <source>{text} read as {value}</source>
        <translation>{text} 读作 {value}</translation>
    </message>
    <message>
        <source>decimal comma</source>
        <translation>以逗号为小数点</translation>
    </message>
    <message>
        <source>“{name}” is a folder or a device. Choose a file.</source>
        <translation>“{name}”是文件夹或设备，请选择一个文件。</translation>
    </message>
    <message>
        <source>“{name}” is too large: the limit is {n} GB. Save fewer rows.</source>
        <translation>“{name}”过大，上限为 {n} GB。请减少行数后再保存。</translation>
    </message>
    <message>
        <source>“{name}” is empty. Save or export it again.</source>
        <translation>“{name}”是空文件，请重新保存或导出。</translation>
    </message>
    <message>
        <source>“{name}” is a picture, not a table. Open the spreadsheet that it shows.</source>
        <translation>“{name}”是图片而不是数据表，请打开原始的电子表格。</translation>
    </message>
    <message>
        <source>“{name}” is a PDF, not a table. Copy its cells and paste them here.</source>
        <translation>“{name}”是 PDF 而不是数据表，请复制其中的单元格并粘贴到这里。</translation>
    </message>
    <message>
        <source>“{name}” is a compressed archive, not a table. Unpack it first.</source>
        <translation>“{name}”是压缩包而不是数据表，请先解压。</translation>
    </message>
    <message>
        <source>“{name}” is a web page (HTML) or XML, not a table. Open it in Excel and save it as xlsx.</source>
        <translation>“{name}”是网页（HTML）或 XML 而不是数据表，请用 Excel 打开后另存为 xlsx。</translation>
    </message>
    <message>
        <source>“{name}” is JSON, not a table. Export the data as CSV.</source>
        <translation>“{name}”是 JSON 而不是数据表，请把数据导出为 CSV。</translation>
    </message>
    <message>
        <source>separated by semicolons</source>
        <translation>以分号分隔</translation>
    </message>
    <message>
        <source>separated by spaces</source>
        <translation>以空格分隔</translation>
    </message>
    <message>
        <source>The separator must be one character, and not a quote or a line break.</source>
        <translation>分隔符必须是一个字符，且不能是引号或换行符。</translation>
    </message>
    <message>
        <source>encoding {name}</source>
        <translation>编码 {name}</translation>
    </message>
    <message>
        <source>separated by “{mark}”</source>
        <translation>以“{mark}”分隔</translation>
    </message>
    <message>
        <source>“{name}” is a binary file, not a table. Save the data as CSV.</source>
        <translation>“{name}”是二进制文件而不是数据表，请把数据另存为 CSV。</translation>
    </message>
    <message>
        <source>“{name}” is not text in the encoding {encoding}. Choose another, or save it as CSV UTF-8.</source>
        <translation>“{name}”不是 {encoding} 编码的文本。请改选其他编码，或另存为 CSV UTF-8。</translation>
    </message>
    <message>
        <source>“{name}” is not a known encoding. Try utf-8 or gb18030.</source>
        <translation>“{name}”不是已知的编码，请试试 utf-8 或 gb18030。</translation>
    </message>
    <message>
        <source>“{name}” is damaged or incomplete. Save or download it again.</source>
        <translation>“{name}”已损坏或不完整，请重新保存或下载。</translation>
    </message>
    <message>
        <source>“{name}” has no numeric column, only lists or records.</source>
        <translation>“{name}”没有数值列，只有列表或记录。</translation>
    </message>
    <message>
        <source>{n} {n:column|columns} of lists or records left out</source>
        <translation>略去 {n} 个列表或记录类型的列</translation>
    </message>
    <message>
        <source>This is not a table: it has a line longer than the limit of {n} MB.</source>
        <translation>这不是数据表：其中一行超过了 {n} MB 的上限。</translation>
    </message>
    <message>
        <source>declared missing codes in {names} read as missing</source>
        <translation>{names} 中已定义的缺失值代码视为缺失</translation>
    </message>
    <message>
        <source>“{name}” is empty: it has no sheet of cells.</source>
        <translation>“{name}”是空的：没有包含单元格的工作表。</translation>
    </message>
    <message>
        <source>“{name}” is too large: the limit is {n} GB when unpacked. Save the sheet as CSV.</source>
        <translation>“{name}”过大，解压后的上限为 {n} GB。请把工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>“{name}” is an archive or a document, not a spreadsheet. Unpack it, or save its table as xlsx.</source>
        <translation>“{name}”是压缩包或文档而不是电子表格。请解压，或把其中的表格另存为 xlsx。</translation>
    </message>
    <message>
        <source>“{name}” is password-protected. Save a copy without the password.</source>
        <translation>“{name}”受密码保护，请另存一份不带密码的副本。</translation>
    </message>
    <message>
        <source>The sheet is too large, or has a stray cell far from its table. Delete that cell, or copy the table to a new workbook.</source>
        <translation>工作表过大，或在远离表格处有零散单元格。请删除该单元格，或把表格复制到新工作簿。</translation>
    </message>
    <message>
        <source>{n} stray {n:cell|cells} far from the table left out</source>
        <translation>略去远离表格的 {n} 个零散单元格</translation>
    </message>
    <message>
        <source>merged labels repeated in each of their rows</source>
        <translation>合并单元格的标签已填入其各行</translation>
    </message>
    <message>
        <source>“{name}” has formulas with no saved values. Open it in a spreadsheet and save it again.</source>
        <translation>“{name}”中的公式没有保存计算结果，请用电子表格软件打开并重新保存。</translation>
    </message>
    <message>
        <source>There is no row {row:d} to use as the header. Choose another row.</source>
        <translation>没有第 {row:d} 行可作表头，请另选一行。</translation>
    </message>
    <message>
        <source>no header row</source>
        <translation>没有表头</translation>
    </message>
    <message>
        <source>{n} {n:row|rows} above the table left out</source>
        <translation>略去表格上方 {n} 行</translation>
    </message>
    <message>
        <source>header on row {row:d}</source>
        <translation>表头在第 {row:d} 行</translation>
    </message>
    <message>
        <source>the header&apos;s numbers taken as names</source>
        <translation>表头中的数字用作列名</translation>
    </message>
    <message>
        <source>headings above the names used only to tell columns apart</source>
        <translation>列名上方的标题仅用于区分各列</translation>
    </message>
    <message>
        <source>{n} {n:row|rows} of units or descriptions left out</source>
        <translation>略去 {n} 行单位或说明</translation>
    </message>
    <message>
        <source>first column taken as row names</source>
        <translation>第一列用作行名</translation>
    </message>
    <message>
        <source>The table is too wide: the limit is {limit} columns. Save fewer columns.</source>
        <translation>表格过宽，上限为 {limit} 列。请减少列数后再保存。</translation>
    </message>
    <message>
        <source>The table is too large: the limit is {limit} cells. Save fewer rows or columns.</source>
        <translation>表格过大，上限为 {limit} 个单元格。请减少行数或列数后再保存。</translation>
    </message>
    <message>
        <source>The decimal mark must be a point or a comma.</source>
        <translation>小数点符号必须是句点或逗号。</translation>
    </message>
    <message>
        <source>A row number cannot be negative.</source>
        <translation>行号不能为负数。</translation>
    </message>
    <message>
        <source>There is no such file as “{name}”. It may have been moved.</source>
        <translation>找不到文件“{name}”，它可能已被移动。</translation>
    </message>
    <message>
        <source>“{name}” is locked or not permitted. Close it in other programs, or open a copy.</source>
        <translation>“{name}”已被锁定或无权访问。请在其他程序中关闭它，或打开副本。</translation>
    </message>
    <message>
        <source>“{name}” could not be read: {cause}.</source>
        <translation>无法读取“{name}”：{cause}。</translation>
    </message>
    <message>
        <source>There is not enough memory for “{name}”. Save fewer rows.</source>
        <translation>内存不足，无法打开“{name}”。请减少行数后再保存。</translation>
    </message>
    <message>
        <source>There is no sheet named “{name}”. The sheets are {sheets}.</source>
        <translation>没有名为“{name}”的工作表。现有工作表：{sheets}。</translation>
    </message>
    <message>
        <source>The table has a header but no data rows. PCA needs at least two rows.</source>
        <translation>表格只有表头而没有数据行。主成分分析至少需要两行。</translation>
    </message>
    <message>
        <source>The table has no numeric column. If it does hold numbers, check the separator and header row.</source>
        <translation>表格没有数值列。如果其中确有数字，请检查分隔符和表头行。</translation>
    </message>
    <message>
        <source>The table has only one data row. PCA needs at least two rows.</source>
        <translation>表格只有一行数据。主成分分析至少需要两行。</translation>
    </message>
    <message>
        <source>Row {row:d} has more cells than the header, so its numbers may be in the wrong columns. Put quotes around any cell that contains the separator, or name every column.</source>
        <translation>第 {row:d} 行的单元格比表头多，数值可能错位。请给含分隔符的单元格加上引号，或为每一列命名。</translation>
    </message>
    <message>
        <source>sheet {name}</source>
        <translation>工作表 {name}</translation>
    </message>
    <message>
        <source>transposed</source>
        <translation>已转置</translation>
    </message>
    <message>
        <source>cells beyond the last column left out in {n} {n:row|rows}</source>
        <translation>略去 {n} 行中超出最后一列的单元格</translation>
    </message>
    <message>
        <source>{n} {n:formula|formulas} with no saved value read as empty</source>
        <translation>{n} 个公式没有保存计算结果，按空值读取</translation>
    </message>
    <message>
        <source>an ID</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>group codes</source>
        <translation>分组代码</translation>
    </message>
    <message>
        <source>mostly empty</source>
        <translation>大多为空</translation>
    </message>
    <message>
        <source>a running number</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>partly text</source>
        <translation>含文本</translation>
    </message>
    <message>
        <source>survey metadata</source>
        <translation>问卷元数据</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>粘贴的数据</translation>
    </message>
    <message>
        <source>{n} empty {n:row|rows} left out</source>
        <translation>略去 {n} 个空行</translation>
    </message>
    <message>
        <source>{n} repeated {n:header|headers} left out</source>
        <translation>略去 {n} 个重复表头</translation>
    </message>
    <message>
        <source>{n} total or summary {n:row|rows} left out</source>
        <translation>略去 {n} 个合计或汇总行</translation>
    </message>
    <message>
        <source>{n} {n:row|rows} under the table left out</source>
        <translation>略去表格下方 {n} 行</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>鸢尾花</translation>
    </message>
    <message>
        <source>150 flowers, as in the classic tutorial</source>
        <translation>150 朵花，与经典教程相同</translation>
    </message>
    <message>
        <source>Anderson (1935) and Fisher (1936); UCI, doi:10.24432/C56C76; CC BY 4.0. Rows 35 and 38 have Fisher&apos;s values, and the columns and species are renamed.</source>
        <translation>Anderson (1935)、Fisher (1936)；UCI，doi:10.24432/C56C76；CC BY 4.0。第 35、38 行采用 Fisher 的数值，列名和种名已更改。</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>葡萄酒</translation>
    </message>
    <message>
        <source>178 wines, 13 chemical measurements</source>
        <translation>178 种酒，13 项化学指标</translation>
    </message>
    <message>
        <source>Aeberhard and Forina; UCI, doi:10.24432/C5PC7J; CC BY 4.0. Column names and text labels are added.</source>
        <translation>Aeberhard 与 Forina；UCI，doi:10.24432/C5PC7J；CC BY 4.0。增加了列名和文本标签。</translation>
    </message>
    <message>
        <source>Penguins</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>344 birds, with groups and gaps</source>
        <translation>344 只企鹅，含分组和缺失值</translation>
    </message>
    <message>
        <source>Gorman, Williams and Fraser (2014), Palmer Station LTER; packaged by Horst, Hill and Gorman; CC0.</source>
        <translation>Gorman、Williams 与 Fraser (2014)，Palmer Station LTER；由 Horst、Hill 与 Gorman 整理；CC0。</translation>
    </message>
    <message>
        <source>read the source again</source>
        <translation>重新读取源文件</translation>
    </message>
    <message>
        <source>project new rows</source>
        <translation>投影新数据</translation>
    </message>
    <message>
        <source>{n} of {all} new rows projected.</source>
        <translation>已投影 {all} 行新数据中的 {n} 行。</translation>
    </message>
    <message>
        <source>The others have missing values.</source>
        <translation>其余各行有缺失值。</translation>
    </message>
    <message>
        <source>Read with: {notes}.</source>
        <translation>读取方式：{notes}。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>There is no finished analysis of the current settings to export yet.</source>
        <translation>当前设置的分析尚未完成，还不能导出。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Close other programs, or tick fewer features.</source>
        <translation>内存不足。请关闭其他程序，或少勾选一些变量。</translation>
    </message>
    <message>
        <source>Something unexpected went wrong ({error}). Your work is still open.</source>
        <translation>发生意外错误（{error}）。您的工作仍然保留着。</translation>
    </message>
    <message>
        <source>Keeping a recovery copy…</source>
        <translation>正在保存恢复副本…</translation>
    </message>
    <message>
        <source>change the view</source>
        <translation>更改视图</translation>
    </message>
    <message>
        <source>change the number of components</source>
        <translation>更改主成分个数</translation>
    </message>
    <message>
        <source>flip a component</source>
        <translation>反转主成分</translation>
    </message>
    <message>
        <source>exclude rows</source>
        <translation>排除行</translation>
    </message>
    <message>
        <source>bring rows back</source>
        <translation>恢复行</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>正在分析…</translation>
    </message>
    <message>
        <source>The analysis was cancelled. Change any setting to start it again.</source>
        <translation>分析已取消。更改任一设置即可重新开始。</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>图形…</translation>
    </message>
    <message>
        <source>Workbook…</source>
        <translation>工作簿…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Scores…</source>
        <translation>得分…</translation>
    </message>
    <message>
        <source>Python script…</source>
        <translation>Python 脚本…</translation>
    </message>
    <message>
        <source>Reconstructed data…</source>
        <translation>重构数据…</translation>
    </message>
    <message>
        <source>Scores of the new rows…</source>
        <translation>新数据的得分…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例数据</translation>
    </message>
    <message>
        <source>Import settings…</source>
        <translation>导入设置…</translation>
    </message>
    <message>
        <source>Reload from source</source>
        <translation>从源文件重新载入</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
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
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>粘贴单元格</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Invert the selection</source>
        <translation>反选</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>清除选择</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>框选</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言 (Language)</translation>
    </message>
    <message>
        <source>Exclude selected</source>
        <translation>排除所选</translation>
    </message>
    <message>
        <source>Keep only selected</source>
        <translation>只保留所选</translation>
    </message>
    <message>
        <source>Bring back selected</source>
        <translation>恢复所选</translation>
    </message>
    <message>
        <source>Bring back all rows</source>
        <translation>恢复所有行</translation>
    </message>
    <message>
        <source>Flip a component</source>
        <translation>反转主成分</translation>
    </message>
    <message>
        <source>Project new rows…</source>
        <translation>投影新数据…</translation>
    </message>
    <message>
        <source>Remove the new rows</source>
        <translation>移除新数据</translation>
    </message>
    <message>
        <source>remove the new rows</source>
        <translation>移除新数据</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>使用指南</translation>
    </message>
    <message>
        <source>About PCA Desktop</source>
        <translation>关于 PCA Desktop</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Undo: {change}</source>
        <translation>撤销：{change}</translation>
    </message>
    <message>
        <source>Redo: {change}</source>
        <translation>重做：{change}</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Wavelength or position</source>
        <translation>波长或位置</translation>
    </message>
    <message>
        <source>Also: {others}</source>
        <translation>另有：{others}</translation>
    </message>
    <message>
        <source>The {n} strongest of {all} features</source>
        <translation>{all} 个变量中最强的 {n} 个</translation>
    </message>
    <message>
        <source>Loading on {component}</source>
        <translation>{component} 上的载荷</translation>
    </message>
    <message>
        <source>The top {n} of {all} rows</source>
        <translation>{all} 行中的前 {n} 名</translation>
    </message>
    <message>
        <source>Composite score</source>
        <translation>综合得分</translation>
    </message>
    <message>
        <source>Blue: rise together. Orange: one rises as the other falls.</source>
        <translation>蓝色：正相关；橙色：负相关。</translation>
    </message>
    <message>
        <source>Not in the fit</source>
        <translation>未参与拟合</translation>
    </message>
    <message>
        <source>Not in the fit (rescaled correlations)</source>
        <translation>未参与拟合（相关系数已缩放）</translation>
    </message>
    <message>
        <source>Unit eigenvectors</source>
        <translation>单位特征向量</translation>
    </message>
    <message>
        <source>Loadings</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>Rebuilt from {k} {k:component|components}</source>
        <translation>由 {k} 个主成分重构</translation>
    </message>
    <message>
        <source>T² 95% limit (Beta)</source>
        <translation>T² 95% 控制限（Beta）</translation>
    </message>
    <message>
        <source>For rows not fitted (F)</source>
        <translation>用于未参与拟合的行（F）</translation>
    </message>
    <message>
        <source>Q 95% limit (Jackson–Mudholkar)</source>
        <translation>Q 95% 控制限（Jackson–Mudholkar）</translation>
    </message>
    <message>
        <source>Every component is kept, so Q is 0 for each fitted row.</source>
        <translation>已保留全部主成分，因此参与拟合的各行 Q 均为 0。</translation>
    </message>
    <message>
        <source>Hotelling&apos;s T²: far out along the kept components</source>
        <translation>Hotelling T²：沿保留的主成分偏离多远</translation>
    </message>
    <message>
        <source>Q: off the pattern</source>
        <translation>Q：偏离整体规律多远</translation>
    </message>
    <message>
        <source>About 1 ordinary row in 20 lies beyond each limit.</source>
        <translation>正常样本中约有 1/20 会超出每条控制限。</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>（缺失）</translation>
    </message>
    <message>
        <source>Excluded rows</source>
        <translation>已排除的行</translation>
    </message>
    <message>
        <source>New rows</source>
        <translation>新数据</translation>
    </message>
    <message>
        <source>Row {n:d}</source>
        <translation>第 {n:d} 行</translation>
    </message>
    <message>
        <source>New row {name}</source>
        <translation>新数据 {name}</translation>
    </message>
    <message>
        <source>95% data ellipse (normal)</source>
        <translation>95% 数据椭圆（正态）</translation>
    </message>
    <message>
        <source>Kept {percent:.1f}%</source>
        <translation>保留 {percent:.1f}%</translation>
    </message>
    <message>
        <source>Target {percent:.4g}%</source>
        <translation>目标 {percent:.4g}%</translation>
    </message>
    <message>
        <source>{n:d}: eigenvalue {value:.4g}, {share:.1%}, cumulative {total:.1%}</source>
        <translation>{n:d}：特征值 {value:.4g}，{share:.1%}，累计 {total:.1%}</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>累计</translation>
    </message>
    <message>
        <source>Noise level</source>
        <translation>噪声水平</translation>
    </message>
    <message>
        <source>Drag to keep more or fewer components</source>
        <translation>拖动以增减保留的主成分</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>成分</translation>
    </message>
    <message>
        <source>Component (first {n} of {all})</source>
        <translation>成分（{all} 个中的前 {n} 个）</translation>
    </message>
    <message>
        <source>Eigenvalue</source>
        <translation>特征值</translation>
    </message>
    <message>
        <source>Cumulative %</source>
        <translation>累计 %</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The clipboard holds no cells. Copy them in your spreadsheet first.</source>
        <translation>剪贴板中没有单元格，请先在电子表格中复制。</translation>
    </message>
    <message>
        <source>Project new rows</source>
        <translation>投影新数据</translation>
    </message>
    <message>
        <source>This table was pasted, so there is no file to read again.</source>
        <translation>此表是粘贴的，没有可重新读取的文件。</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>PCA Desktop project</source>
        <translation>PCA Desktop 项目</translation>
    </message>
    <message>
        <source>Save your work on “{name}” as a project?</source>
        <translation>是否把“{name}”的工作保存为项目？</translation>
    </message>
    <message>
        <source>Export figure</source>
        <translation>导出图形</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>DPI</source>
        <translation>分辨率 (DPI)</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Sample data</source>
        <translation>示例数据</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It never uses the network.</source>
        <translation>采用 MIT 许可证的自由软件，从不使用网络。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Suppose each row may keep only one number. Drag the line round: every point drops onto it, and the grey distance is lost. Keeping only x or only y selects a feature. A slanted line transforms both into a new one, and the best line is the first eigenvector.</source>
        <translation>假设每个样本只能保留一个数。拖动直线旋转：每个点都落到直线上，灰色的距离就是损失。只保留 x 或只保留 y 是选择变量；斜线则把两者变换成一个新变量，而最好的直线就是第一特征向量。</translation>
    </message>
    <message>
        <source>Two features, centred</source>
        <translation>两个变量，已中心化</translation>
    </message>
    <message>
        <source>Variance at each angle</source>
        <translation>各角度上的方差</translation>
    </message>
    <message>
        <source>The line&apos;s angle</source>
        <translation>直线的角度</translation>
    </message>
    <message>
        <source>Keep only x</source>
        <translation>只保留 x</translation>
    </message>
    <message>
        <source>Keep only y</source>
        <translation>只保留 y</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Variance kept: {kept} ({share:.1%})
Squared distance lost: {lost}</source>
        <translation>保留的方差：{kept}（{share:.1%}）
损失的平方距离：{lost}</translation>
    </message>
    <message>
        <source>Drops are drawn for {n} rows; the numbers use all.</source>
        <translation>只画出 {n} 行的垂线；数值按全部行计算。</translation>
    </message>
    <message>
        <source>Total variance</source>
        <translation>总方差</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>Multiplying a vector v by the covariance matrix C turns and stretches it, and makes an ellipse of the circle. Drag v round. In two perpendicular directions it is only stretched: those are the eigenvectors, and the stretch is the eigenvalue, the variance along that direction.</source>
        <translation>用协方差矩阵 C 乘向量 v，会使它转向并伸缩，也会把圆变成椭圆。拖动 v 转一圈：在两个相互垂直的方向上，它只伸缩而不转向。这两个方向就是特征向量，伸缩的倍数就是特征值，即该方向上的方差。</translation>
    </message>
    <message>
        <source>v and Cv</source>
        <translation>v 与 Cv</translation>
    </message>
    <message>
        <source>Row {row}, column {column}</source>
        <translation>第 {row} 行，第 {column} 列</translation>
    </message>
    <message>
        <source>Edit the numbers. A covariance matrix is symmetric, so two of them move together.</source>
        <translation>可以修改这些数。协方差矩阵是对称的，因此其中两个数同步变化。</translation>
    </message>
    <message>
        <source>Back to the data&apos;s</source>
        <translation>还原为数据的矩阵</translation>
    </message>
    <message>
        <source>Covariance matrix C</source>
        <translation>协方差矩阵 C</translation>
    </message>
    <message>
        <source>First eigenvector</source>
        <translation>第一特征向量</translation>
    </message>
    <message>
        <source>Second eigenvector</source>
        <translation>第二特征向量</translation>
    </message>
    <message>
        <source>The vector&apos;s angle</source>
        <translation>向量的角度</translation>
    </message>
    <message>
        <source>All in units of {unit:g}.</source>
        <translation>均以 {unit:g} 为单位。</translation>
    </message>
    <message>
        <source>An eigenvector: not turned, and stretched by its eigenvalue, {value}</source>
        <translation>这是特征向量：方向不变，伸缩倍数即特征值 {value}</translation>
    </message>
    <message>
        <source>Turned by {angle:.1f}° and stretched {stretch:.3f} times</source>
        <translation>转过 {angle:.1f}°，长度变为 {stretch:.3f} 倍</translation>
    </message>
    <message>
        <source>Eigenvalues: {values}</source>
        <translation>特征值：{values}</translation>
    </message>
    <message>
        <source>Slide k. The rebuilt rows close in on the grey data as the cumulative variance rises; 85% is only a rule of thumb. The last components are often noise, so leaving them out can clean the data. At every k the scores are uncorrelated, which is less than being independent.</source>
        <translation>滑动 k。随着累计方差贡献率上升，重构的点逐渐逼近灰色的原始数据；85% 只是经验准则。最后几个主成分往往是噪声，舍去它们可以净化数据。无论 k 取多少，各得分都互不相关，但不相关并不等于独立。</translation>
    </message>
    <message>
        <source>Variance kept</source>
        <translation>保留的方差</translation>
    </message>
    <message>
        <source>Rebuilt from k components</source>
        <translation>由 k 个主成分重构</translation>
    </message>
    <message>
        <source>Score correlations</source>
        <translation>得分的相关系数</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>k = {k}: {kept:.2%} of the variance is kept, and {lost:.2%} is lost.</source>
        <translation>k = {k}：保留了 {kept:.2%} 的方差，损失 {lost:.2%}。</translation>
    </message>
    <message>
        <source>Variance depends on units: the same lengths vary a million times more in millimetres than in metres. Centring only moves the cloud, so the arrows stay as they are. Standardising stretches it until each feature has variance 1, and that changes them.</source>
        <translation>方差取决于单位：同样的长度，以毫米计的方差是以米计的一百万倍。中心化只是平移点云，箭头不变；标准化则把点云拉伸到每个变量的方差都为 1，箭头也随之改变。</translation>
    </message>
    <message>
        <source>In their own units</source>
        <translation>原始单位</translation>
    </message>
    <message>
        <source>Standardised</source>
        <translation>标准化后</translation>
    </message>
    <message>
        <source>Subtract the means</source>
        <translation>减去均值</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>中心化后</translation>
    </message>
    <message>
        <source>Own units</source>
        <translation>原始单位</translation>
    </message>
    <message>
        <source>PC1 explains {plain:.1%} in the features&apos; own units, and {scaled:.1%} once they are standardised.</source>
        <translation>PC1 的方差贡献率在原始单位下为 {plain:.1%}，标准化后为 {scaled:.1%}。</translation>
    </message>
    <message>
        <source>The arrows are shadows of the full components.</source>
        <translation>箭头是完整主成分在此平面上的投影。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Each row is a point. Click one to follow it through the calculation.</source>
        <translation>每一行是一个点。单击一个点，跟着它走完整个计算。</translation>
    </message>
    <message>
        <source>1 Centre</source>
        <translation>1 中心化</translation>
    </message>
    <message>
        <source>Subtract each feature&apos;s mean. The cloud moves to the origin and keeps its shape.</source>
        <translation>减去各变量的均值。点云移到原点，形状不变。</translation>
    </message>
    <message>
        <source>2 Covariance</source>
        <translation>2 协方差</translation>
    </message>
    <message>
        <source>Multiply centred values in pairs, add up, and divide by n − 1. The diagonal holds the variances.</source>
        <translation>把中心化后的值两两相乘、求和，再除以 n − 1。对角线上是各变量的方差。</translation>
    </message>
    <message>
        <source>3 Eigenvectors</source>
        <translation>3 特征向量</translation>
    </message>
    <message>
        <source>Find the matrix&apos;s eigenvectors, largest eigenvalue first. Each arrow is √eigenvalue long.</source>
        <translation>求该矩阵的特征向量，按特征值从大到小排列。每个箭头的长度为 √特征值。</translation>
    </message>
    <message>
        <source>4 Keep k</source>
        <translation>4 保留 k 个</translation>
    </message>
    <message>
        <source>Keep the first k. Their eigenvalues&apos; share of the total is the variance kept.</source>
        <translation>保留前 k 个。它们的特征值占总和的比例就是累计方差贡献率。</translation>
    </message>
    <message>
        <source>5 Multiply</source>
        <translation>5 相乘</translation>
    </message>
    <message>
        <source>Multiply each centred row by the kept eigenvectors. The cloud turns until the arrows are the axes.</source>
        <translation>用保留的特征向量乘每个中心化后的行。点云随之旋转，直到箭头成为坐标轴。</translation>
    </message>
    <message>
        <source>The cloud</source>
        <translation>点云</translation>
    </message>
    <message>
        <source>The numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>All features</source>
        <translation>全部变量</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Row {n:d} is not in the analysis.</source>
        <translation>第 {n:d} 行未纳入分析。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Best axis</source>
        <translation>最佳坐标轴</translation>
    </message>
    <message>
        <source>Eigenvector</source>
        <translation>特征向量</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>逐步计算</translation>
    </message>
    <message>
        <source>Why scale</source>
        <translation>为何标准化</translation>
    </message>
    <message>
        <source>Kept and lost</source>
        <translation>保留与损失</translation>
    </message>
    <message>
        <source>Use the classic tutorial&apos;s flowers instead of your own table.</source>
        <translation>使用经典教程的鸢尾花数据，而不是您的数据表。</translation>
    </message>
    <message>
        <source>Feature on the x axis</source>
        <translation>x 轴上的变量</translation>
    </message>
    <message>
        <source>Feature on the y axis</source>
        <translation>y 轴上的变量</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>A calculation was cancelled, so part of the window is not filled in.</source>
        <translation>有一项计算已取消，窗口的部分内容尚未显示。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Saved {names}.</source>
        <translation>已保存 {names}。</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Until then, the plots show the last analysis that worked.</source>
        <translation>在此之前，图中显示的是上一次成功的分析。</translation>
    </message>
    <message>
        <source>The new rows are hidden, as their file has no {names}.</source>
        <translation>新数据已隐藏，因为其文件中没有 {names}。</translation>
    </message>
    <message>
        <source>PCA Desktop stopped without saving your work of {when}.</source>
        <translation>PCA Desktop 上次意外退出，{when} 的工作尚未保存。</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Colour only shows the groups. PCA itself never sees them.</source>
        <translation>颜色只用于显示分组，主成分分析本身并不使用分组。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不着色</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Left out for missing values</source>
        <translation>因缺失值而未纳入</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>未纳入</translation>
    </message>
    <message>
        <source>Missing in the file, and filled with {value}</source>
        <translation>文件中缺失，已填补为 {value}</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>The clipboard takes at most {limit} cells: export the scores instead.</source>
        <translation>剪贴板最多容纳 {limit} 个单元格，请改为导出得分。</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>{note}. Click to change its role.</source>
        <translation>{note}。单击可更改其角色。</translation>
    </message>
    <message>
        <source>change the features</source>
        <translation>更改变量</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the columns</source>
        <translation>搜索列</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Tick every listed measurement. IDs, dates and groups keep their roles.</source>
        <translation>勾选列出的所有测量变量。编号、日期和分组的角色不变。</translation>
    </message>
    <message>
        <source>Untick every listed feature.</source>
        <translation>取消勾选列出的所有变量。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Select the rows</source>
        <translation>选中这些行</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>point</source>
        <translation>句点</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Import settings</source>
        <translation>导入设置</translation>
    </message>
    <message>
        <source>The file&apos;s cells</source>
        <translation>文件的单元格</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>无表头</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>表头行</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>最后一行</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>For a sheet that has one sample in each column.</source>
        <translation>适用于每列一个样本的工作表。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Decide for me</source>
        <translation>自动判断</translation>
    </message>
    <message>
        <source>The darker cells are the header, and the lighter ones the data.</source>
        <translation>深色单元格是表头，浅色单元格是数据。</translation>
    </message>
    <message>
        <source>Data or findings</source>
        <translation>数据或结果解读</translation>
    </message>
    <message>
        <source>Selected only</source>
        <translation>仅显示所选</translation>
    </message>
    <message>
        <source>{rows} rows, {columns} columns</source>
        <translation>{rows} 行，{columns} 列</translation>
    </message>
    <message>
        <source>Click to see or change how the file was read.</source>
        <translation>单击可查看或更改文件的读取方式。</translation>
    </message>
    <message>
        <source>Findings ({n})</source>
        <translation>结果解读（{n}）</translation>
    </message>
    <message>
        <source>Click to see what to do.</source>
        <translation>单击查看处理办法。</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>正在排序…</translation>
    </message>
    <message>
        <source>change a setting</source>
        <translation>更改设置</translation>
    </message>
    <message>
        <source>Rotation makes each component rest on fewer features. Promax lets components correlate.</source>
        <translation>旋转使每个主成分只依赖较少的变量。最优斜交法允许主成分相关。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Standardise unless all features share one unit; otherwise large numbers decide the result.</source>
        <translation>除非各变量单位相同，否则请标准化，以免数值大的变量左右结果。</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>标度</translation>
    </message>
    <message>
        <source>Automatic leaves out incomplete rows, or fills by iterative PCA if over half would be lost.</source>
        <translation>“自动”会删除不完整的行；若将损失一半以上，则改用迭代 PCA 填补。</translation>
    </message>
    <message>
        <source>Missing values</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>A log tames skewed positive values. SNV levels each row, and is for spectra.</source>
        <translation>对数可缓解正值数据的偏态。SNV 对每行做标准化，适用于光谱。</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Show the same fit with another tool&apos;s divisor, score scale, names and signs.</source>
        <translation>按其他软件的除数、得分尺度、名称和符号显示同一结果。</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>对照软件</translation>
    </message>
    <message>
        <source>How many components iterative PCA uses to estimate the missing values.</source>
        <translation>迭代 PCA 估计缺失值时所用的主成分个数。</translation>
    </message>
    <message>
        <source>such as 99, -999</source>
        <translation>例如 99, -999</translation>
    </message>
    <message>
        <source>Numbers that stand for a missing answer, separated by commas.</source>
        <translation>表示缺失的数值，用逗号分隔。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Filling components</source>
        <translation>填补用主成分</translation>
    </message>
    <message>
        <source>Variance target</source>
        <translation>贡献率目标</translation>
    </message>
    <message>
        <source>Missing codes</source>
        <translation>缺失值代码</translation>
    </message>
    <message>
        <source>{share:.1%} explained</source>
        <translation>累计方差贡献率 {share:.1%}</translation>
    </message>
    <message>
        <source>A missing code must be a number, and “{text}” is not.</source>
        <translation>缺失值代码必须是数字，而“{text}”不是。</translation>
    </message>
    <message>
        <source>Open a spreadsheet and see its principal components.</source>
        <translation>打开电子表格，即可看到它的主成分。</translation>
    </message>
    <message>
        <source>Drop a file here</source>
        <translation>把文件拖到这里</translation>
    </message>
    <message>
        <source>Excel, CSV, ODS, SPSS, Stata or Parquet</source>
        <translation>Excel、CSV、ODS、SPSS、Stata 或 Parquet</translation>
    </message>
    <message>
        <source>New to PCA? Learn it in five short lessons</source>
        <translation>初学主成分分析？五节小课带您入门</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>{n} of {all} rows used</source>
        <translation>使用了 {all} 行中的 {n} 行</translation>
    </message>
    <message>
        <source>{n} selected</source>
        <translation>已选 {n} 行</translation>
    </message>
    <message>
        <source>Plot options</source>
        <translation>图形选项</translation>
    </message>
    <message>
        <source>Copy plot</source>
        <translation>复制图形</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>导出图形…</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>{n} more</source>
        <translation>另有 {n} 项</translation>
    </message>
    <message>
        <source>Unrotated {n:d}</source>
        <translation>未旋转 {n:d}</translation>
    </message>
    <message>
        <source>Communality</source>
        <translation>公因子方差</translation>
    </message>
    <message>
        <source>RMS error</source>
        <translation>均方根误差</translation>
    </message>
    <message>
        <source>% lost</source>
        <translation>损失 %</translation>
    </message>
    <message>
        <source>Eigenvector × √eigenvalue, after any rotation.</source>
        <translation>特征向量 × √特征值；如有旋转，则为旋转后的值。</translation>
    </message>
    <message>
        <source>Eigenvectors</source>
        <translation>特征向量</translation>
    </message>
    <message>
        <source>Each component&apos;s direction, at unit length.</source>
        <translation>各主成分的方向，长度为 1。</translation>
    </message>
    <message>
        <source>Correlations</source>
        <translation>相关系数</translation>
    </message>
    <message>
        <source>Of each feature with each score.</source>
        <translation>各变量与各得分的相关系数。</translation>
    </message>
    <message>
        <source>Contributions</source>
        <translation>贡献</translation>
    </message>
    <message>
        <source>Each feature&apos;s part of a component, in %.</source>
        <translation>各变量在主成分中所占的百分比。</translation>
    </message>
    <message>
        <source>Communalities</source>
        <translation>公因子方差</translation>
    </message>
    <message>
        <source>The share of each feature&apos;s variance that is kept.</source>
        <translation>各变量的方差被保留的比例。</translation>
    </message>
    <message>
        <source>Score coefficients</source>
        <translation>成分得分系数</translation>
    </message>
    <message>
        <source>They turn analysed values into scores of variance 1.</source>
        <translation>用于把分析值换算成方差为 1 的得分。</translation>
    </message>
    <message>
        <source>Reconstruction error</source>
        <translation>重构误差</translation>
    </message>
    <message>
        <source>What is lost, in each feature&apos;s own units.</source>
        <translation>损失的部分，以各变量的原始单位计。</translation>
    </message>
    <message>
        <source>Cum. %</source>
        <translation>累计 %</translation>
    </message>
    <message>
        <source>Rotated</source>
        <translation>旋转后</translation>
    </message>
    <message>
        <source>Rotated %</source>
        <translation>旋转后 %</translation>
    </message>
    <message>
        <source>KMO and Bartlett&apos;s test are not defined: the correlation matrix is singular.</source>
        <translation>相关矩阵奇异，KMO 和巴特利特检验无定义。</translation>
    </message>
    <message>
        <source>KMO {kmo:.3f} (0.6 or more is adequate). Bartlett&apos;s test: χ² {chi2:.1f}, df {df}, {p}.</source>
        <translation>KMO {kmo:.3f}（不低于 0.6 即适合）。巴特利特检验：χ² {chi2:.1f}，自由度 {df}，{p}。</translation>
    </message>
    <message>
        <source>Variance explained</source>
        <translation>总方差解释</translation>
    </message>
    <message>
        <source>Both ask whether the features are related enough for PCA to summarise them.</source>
        <translation>两者都用于判断变量间的相关是否足以做主成分分析。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Hide below</source>
        <translation>隐藏小于</translation>
    </message>
    <message>
        <source>Click a heading to sort by size.</source>
        <translation>单击列标题可按绝对值排序。</translation>
    </message>
    <message>
        <source>Name it</source>
        <translation>为它命名</translation>
    </message>
    <message>
        <source>The component&apos;s name</source>
        <translation>主成分的名称</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>A component&apos;s sign is arbitrary. Flipping mirrors it, and changes nothing else.</source>
        <translation>主成分的符号是任意的。反转只是取镜像，不改变其他任何结果。</translation>
    </message>
    <message>
        <source>name a component</source>
        <translation>为主成分命名</translation>
    </message>
    <message>
        <source>Click a cell to plot that pair.</source>
        <translation>单击单元格可绘制这对变量。</translation>
    </message>
    <message>
        <source>Before: features</source>
        <translation>分析前：变量</translation>
    </message>
    <message>
        <source>After: scores</source>
        <translation>分析后：得分</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原始空间</translation>
    </message>
    <message>
        <source>Each arrow is a component. With over two features you see its shadow, so angles can mislead.</source>
        <translation>每个箭头是一个主成分。变量多于两个时看到的是它的投影，夹角可能失真。</translation>
    </message>
    <message>
        <source>Free the axes</source>
        <translation>坐标轴自由缩放</translation>
    </message>
    <message>
        <source>Reconstructed rows</source>
        <translation>重构的点</translation>
    </message>
    <message>
        <source>Component on the x axis</source>
        <translation>x 轴上的主成分</translation>
    </message>
    <message>
        <source>Component on the y axis</source>
        <translation>y 轴上的主成分</translation>
    </message>
    <message>
        <source>Projected</source>
        <translation>得分图</translation>
    </message>
    <message>
        <source>Each row&apos;s scores: the same points, seen along the components.</source>
        <translation>各行的得分：同样的点，沿主成分方向观察。</translation>
    </message>
    <message>
        <source>Biplot arrows</source>
        <translation>双标图箭头</translation>
    </message>
    <message>
        <source>95% group ellipses</source>
        <translation>95% 分组椭圆</translation>
    </message>
    <message>
        <source>Group centroids</source>
        <translation>分组质心</translation>
    </message>
    <message>
        <source>Row labels</source>
        <translation>行标签</translation>
    </message>
    <message>
        <source>Keep the components that explain more than an average feature does.</source>
        <translation>保留特征值大于均值的主成分。</translation>
    </message>
    <message>
        <source>Parallel analysis: keep the components that are stronger than in random data.</source>
        <translation>平行分析：保留比随机数据更强的主成分。</translation>
    </message>
    <message>
        <source>Scree</source>
        <translation>碎石图</translation>
    </message>
    <message>
        <source>{percent:.4g}%: {k}</source>
        <translation>{percent:.4g}%：{k}</translation>
    </message>
    <message>
        <source>Above mean: {k}</source>
        <translation>大于均值：{k}</translation>
    </message>
    <message>
        <source>Parallel: {k}</source>
        <translation>平行分析：{k}</translation>
    </message>
    <message>
        <source>A feature&apos;s arrow points to where its high values lie in the plot above.</source>
        <translation>变量的箭头指向上图中该变量取值较高的一侧。</translation>
    </message>
    <message>
        <source>Unticked columns</source>
        <translation>未勾选的列</translation>
    </message>
    <message>
        <source>Enlarge or restore</source>
        <translation>放大或还原</translation>
    </message>
    <message>
        <source>Difference from the rest</source>
        <translation>与其余样本的差异</translation>
    </message>
    <message>
        <source>Contribution to T²</source>
        <translation>对 T² 的贡献</translation>
    </message>
    <message>
        <source>Contribution to Q</source>
        <translation>对 Q 的贡献</translation>
    </message>
    <message>
        <source>Unusual rows</source>
        <translation>异常样本</translation>
    </message>
    <message>
        <source>What the bars show</source>
        <translation>条形图的内容</translation>
    </message>
    <message>
        <source>Selected rows</source>
        <translation>所选的行</translation>
    </message>
    <message>
        <source>Select a row or a cluster to see what sets it apart.</source>
        <translation>选中一行或一簇点，看看它有何不同。</translation>
    </message>
    <message>
        <source>Standard deviations from the other rows</source>
        <translation>与其余样本相差的标准差个数</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>综合排名</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>越小越好</translation>
    </message>
    <message>
        <source>Net weight</source>
        <translation>净权重</translation>
    </message>
    <message>
        <source>mark a feature&apos;s direction</source>
        <translation>标记变量的方向</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Which way each feature counts</source>
        <translation>各变量的方向</translation>
    </message>
    <message>
        <source>Each component is weighted by its eigenvalue, and turned so that higher is better.</source>
        <translation>各主成分按特征值加权，并调整方向使得分越高越好。</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>名列前茅</translation>
    </message>
    <message>
        <source>Counted against their marks: {names}.</source>
        <translation>净权重与所标方向相反：{names}。</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>重构数据</translation>
    </message>
    <message>
        <source>There are no new rows to export: project a second file first.</source>
        <translation>没有可导出的新数据，请先投影另一个文件。</translation>
    </message>
    <message>
        <source>The name “{name}” must end in one of {endings}.</source>
        <translation>文件名“{name}”必须以下列之一结尾：{endings}。</translation>
    </message>
    <message>
        <source>PDF figure</source>
        <translation>PDF 图形</translation>
    </message>
    <message>
        <source>SVG figure</source>
        <translation>SVG 图形</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>TIFF image</source>
        <translation>TIFF 图像</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Parquet table</source>
        <translation>Parquet 表格</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>Word report</source>
        <translation>Word 报告</translation>
    </message>
    <message>
        <source>Python script</source>
        <translation>Python 脚本</translation>
    </message>
    <message>
        <source>The four plots together</source>
        <translation>四图合一</translation>
    </message>
    <message>
        <source>Original features</source>
        <translation>原始变量</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Scree plot</source>
        <translation>碎石图</translation>
    </message>
    <message>
        <source>Single column (85 mm)</source>
        <translation>单栏（85 mm）</translation>
    </message>
    <message>
        <source>Double column (180 mm)</source>
        <translation>双栏（180 mm）</translation>
    </message>
    <message>
        <source>There is no plot named “{name}”.</source>
        <translation>没有名为“{name}”的图。</translation>
    </message>
    <message>
        <source>A figure&apos;s width and height must be from {low} to {high} mm.</source>
        <translation>图的宽度和高度必须在 {low} 到 {high} mm 之间。</translation>
    </message>
    <message>
        <source>A figure&apos;s resolution must be from {low} to {high} DPI.</source>
        <translation>图的分辨率必须在 {low} 到 {high} DPI 之间。</translation>
    </message>
    <message>
        <source>A figure can have at most {limit} million pixels: lower its size or its resolution.</source>
        <translation>一幅图最多 {limit} 百万像素，请减小尺寸或降低分辨率。</translation>
    </message>
    <message>
        <source>“{name}” is the source data: choose another name.</source>
        <translation>“{name}”是源数据，请换一个文件名。</translation>
    </message>
    <message>
        <source>“{name}” is a folder or a device: choose another name.</source>
        <translation>“{name}”是文件夹或设备，请换一个文件名。</translation>
    </message>
    <message>
        <source>“{name}” is read-only: choose another name.</source>
        <translation>“{name}”是只读的，请换一个文件名。</translation>
    </message>
    <message>
        <source>The disk is full, so “{name}” was not saved: free some space or choose another place.</source>
        <translation>磁盘已满，“{name}”未能保存。请腾出空间或另选位置。</translation>
    </message>
    <message>
        <source>There is no folder “{folder}” to save in.</source>
        <translation>用于保存的文件夹“{folder}”不存在。</translation>
    </message>
    <message>
        <source>“{name}” is open in another program, or its folder is read-only: close it there or choose another place.</source>
        <translation>“{name}”正被其他程序使用，或所在文件夹只读。请关闭它或另选位置。</translation>
    </message>
    <message>
        <source>“{name}” could not be saved: {cause}.</source>
        <translation>无法保存“{name}”：{cause}。</translation>
    </message>
    <message>
        <source>Each feature was standardised to mean 0 and variance 1, so the correlation matrix was analysed.</source>
        <translation>各变量均标准化为均值 0、方差 1，即基于相关矩阵进行分析。</translation>
    </message>
    <message>
        <source>Each feature was centred but not scaled, so the covariance matrix was analysed.</source>
        <translation>各变量只做中心化而未标准化，即基于协方差矩阵进行分析。</translation>
    </message>
    <message>
        <source>Each feature was centred and divided by the square root of its standard deviation (Pareto scaling).</source>
        <translation>各变量中心化后除以其标准差的平方根（帕累托标度）。</translation>
    </message>
    <message>
        <source>Each feature was centred and divided by its range.</source>
        <translation>各变量中心化后除以其极差。</translation>
    </message>
    <message>
        <source>the feature&apos;s mean</source>
        <translation>变量的均值</translation>
    </message>
    <message>
        <source>the feature&apos;s median</source>
        <translation>变量的中位数</translation>
    </message>
    <message>
        <source>half of the feature&apos;s minimum</source>
        <translation>变量最小值的一半</translation>
    </message>
    <message>
        <source>They were rotated by varimax with Kaiser normalisation.</source>
        <translation>采用凯撒正态化最大方差法进行旋转。</translation>
    </message>
    <message>
        <source>They were rotated by promax (power 4), which lets them correlate.</source>
        <translation>采用最优斜交法（Promax，幂次为 4）进行旋转，允许成分之间相关。</translation>
    </message>
    <message>
        <source>Principal component analysis was carried out with PCA Desktop {version} on {rows} of {total} rows and {n} features ({names}).</source>
        <translation>使用 PCA Desktop {version} 对 {total} 个样本中的 {rows} 个、共 {n} 个变量（{names}）进行主成分分析。</translation>
    </message>
    <message>
        <source>The analysis excluded {n} rows.</source>
        <translation>分析中排除了 {n} 个样本。</translation>
    </message>
    <message>
        <source>The analysis excluded {n} {n:row|rows} ({names}).</source>
        <translation>分析中排除了 {n} 个样本（{names}）。</translation>
    </message>
    <message>
        <source>Constant or empty features were left out ({names}).</source>
        <translation>取值恒定或没有数值的变量（{names}）未纳入分析。</translation>
    </message>
    <message>
        <source>In {names}, {code:.15g} was treated as missing.</source>
        <translation>{names} 中的 {code:.15g} 视为缺失值。</translation>
    </message>
    <message>
        <source>The value {code:.15g} was treated as missing.</source>
        <translation>数值 {code:.15g} 视为缺失值。</translation>
    </message>
    <message>
        <source>Rows with missing values or no spread were left out (n = {n}).</source>
        <translation>含缺失值或行内无变化的样本未纳入分析（n = {n}）。</translation>
    </message>
    <message>
        <source>Rows with missing values were left out (n = {n}).</source>
        <translation>含缺失值的样本未纳入分析（n = {n}）。</translation>
    </message>
    <message>
        <source>regularised iterative PCA with {k} {k:component|components}</source>
        <translation>正则化迭代 PCA（{k} 个主成分）</translation>
    </message>
    <message>
        <source>Missing values (n = {n}, {share:.3g}% of all) were filled using {method}.</source>
        <translation>缺失值（n = {n}，占全部的 {share:.3g}%）以{method}填补。</translation>
    </message>
    <message>
        <source>The rows analysed had no missing values.</source>
        <translation>纳入分析的样本没有缺失值。</translation>
    </message>
    <message>
        <source>The filling did not converge.</source>
        <translation>填补未收敛。</translation>
    </message>
    <message>
        <source>All features were log-transformed (base 10).</source>
        <translation>所有变量均做了对数变换（以 10 为底）。</translation>
    </message>
    <message>
        <source>A log transform (base 10) was applied to {names}.</source>
        <translation>对 {names} 做了对数变换（以 10 为底）。</translation>
    </message>
    <message>
        <source>Each row was normalised by the standard normal variate (SNV) transform.</source>
        <translation>每个样本均做了标准正态变量（SNV）变换。</translation>
    </message>
    <message>
        <source>The {k} {k:component|components} kept explained {share:.1%} of the variance.</source>
        <translation>提取的 {k} 个主成分的累计方差贡献率为 {share:.1%}。</translation>
    </message>
    <message>
        <source>The rule was to keep the fewest that explain {share:g}%.</source>
        <translation>提取准则为累计方差贡献率达到 {share:g}%。</translation>
    </message>
    <message>
        <source>The rule was to keep the fewest that explain {share:g}%, and at least two.</source>
        <translation>提取准则为累计方差贡献率达到 {share:g}%，且至少提取两个。</translation>
    </message>
    <message>
        <source>The sign, which is arbitrary, was reversed for {names}.</source>
        <translation>主成分的符号是任意的，其中 {names} 的符号已反转。</translation>
    </message>
    <message>
        <source>Results follow the conventions of {tool}.</source>
        <translation>结果按 {tool} 的惯例给出。</translation>
    </message>
    <message>
        <source>Figure {n}. {caption}</source>
        <translation>图 {n}&#x3000;{caption}</translation>
    </message>
    <message>
        <source>Table {n}. {title}</source>
        <translation>表 {n}&#x3000;{title}</translation>
    </message>
    <message>
        <source>“{name}” could not be opened: {cause}.</source>
        <translation>无法打开“{name}”：{cause}。</translation>
    </message>
    <message>
        <source>“{name}” was saved by a newer version of PCA Desktop: update to open it.</source>
        <translation>“{name}”由更新版本的 PCA Desktop 保存，请升级后再打开。</translation>
    </message>
    <message>
        <source>There is not enough memory to open “{name}”.</source>
        <translation>内存不足，无法打开“{name}”。</translation>
    </message>
    <message>
        <source>“{name}” is damaged or is not a project: open a backup of it, or its source data.</source>
        <translation>“{name}”已损坏或不是项目文件。请打开它的备份或源数据。</translation>
    </message>
    <message>
        <source>Principal component analysis</source>
        <translation>主成分分析</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>How the data were read: {notes}.</source>
        <translation>数据的读取方式：{notes}。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Adequacy</source>
        <translation>适用性检验</translation>
    </message>
    <message>
        <source>KMO and Bartlett&apos;s test are not defined, because the correlation matrix is singular.</source>
        <translation>由于相关矩阵奇异，KMO 和巴特利特检验无定义。</translation>
    </message>
    <message>
        <source>Scree plot: each eigenvalue, and the cumulative share of the variance.</source>
        <translation>碎石图：各特征值及累计方差贡献率。</translation>
    </message>
    <message>
        <source>The features in the plane of the components.</source>
        <translation>主成分平面上的各变量。</translation>
    </message>
    <message>
        <source>Scores ({what}).</source>
        <translation>得分图（{what}）。</translation>
    </message>
    <message>
        <source>The composite score F weights each kept component by its share of the kept variance, after turning it so that higher is better.</source>
        <translation>综合得分 F 先调整各主成分的方向使其越高越好，再按各自在所保留方差中的占比加权。</translation>
    </message>
    <message>
        <source>Lower is better for {names}, and higher for all other features.</source>
        <translation>{names} 越小越好，其他变量越大越好。</translation>
    </message>
    <message>
        <source>Higher is taken as better for every feature.</source>
        <translation>所有变量均视为越大越好。</translation>
    </message>
    <message>
        <source>Missing values, or no spread for SNV</source>
        <translation>有缺失值，或行内无变化而无法做 SNV</translation>
    </message>
    <message>
        <source>Missing values were filled</source>
        <translation>缺失值已填补</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Principal component analysis, as in PCA Desktop {version}.</source>
        <translation>主成分分析，与 PCA Desktop {version} 的结果一致。</translation>
    </message>
    <message>
        <source>The data file holds the rows and features used, indexed by their source row.</source>
        <translation>数据文件包含所用的行和变量，以源数据的行号为索引。</translation>
    </message>
    <message>
        <source>Equal eigenvalues leave the axes open to choice; these are the ones shown.</source>
        <translation>特征值相等时坐标轴不唯一，这里采用界面上显示的那一组。</translation>
    </message>
    <message>
        <source>Signs are arbitrary, so each is set as shown, by the component&apos;s strongest feature.</source>
        <translation>符号是任意的，因此按各主成分最强的变量设为与界面一致。</translation>
    </message>
    <message>
        <source>The varimax rotation that was found for these data.</source>
        <translation>针对这些数据求得的最大方差旋转。</translation>
    </message>
    <message>
        <source>The promax rotation that was found for these data.</source>
        <translation>针对这些数据求得的最优斜交旋转。</translation>
    </message>
    <message>
        <source>Each score has the variance that its rotated component accounts for.</source>
        <translation>各得分的方差等于其旋转后成分所解释的方差。</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>句点</translation>
    </message>
    <message>
        <source>{k} of {total} {total:component|components} kept.</source>
        <translation>共 {total} 个成分，提取了 {k} 个。</translation>
    </message>
    <message>
        <source>Variance after rotation</source>
        <translation>旋转载荷平方和</translation>
    </message>
    <message>
        <source>Share of variance</source>
        <translation>方差贡献率</translation>
    </message>
    <message>
        <source>Cumulative share</source>
        <translation>累计方差贡献率</translation>
    </message>
    <message>
        <source>Before rotation.</source>
        <translation>旋转之前。</translation>
    </message>
    <message>
        <source>A loading is an eigenvector entry times the square root of its eigenvalue.</source>
        <translation>载荷等于特征向量的元素乘以相应特征值的平方根。</translation>
    </message>
    <message>
        <source>Varimax with Kaiser normalisation.</source>
        <translation>旋转方法：凯撒正态化最大方差法。</translation>
    </message>
    <message>
        <source>The pattern matrix of promax.</source>
        <translation>最优斜交法的模式矩阵。</translation>
    </message>
    <message>
        <source>Rotated loadings</source>
        <translation>旋转后的成分矩阵</translation>
    </message>
    <message>
        <source>Component correlations</source>
        <translation>成分相关性矩阵</translation>
    </message>
    <message>
        <source>They turn the centred and scaled features into scores of variance 1.</source>
        <translation>用于把中心化和标度处理后的变量换算成方差为 1 的得分。</translation>
    </message>
    <message>
        <source>A communality is the share of a feature&apos;s variance that the kept components hold.</source>
        <translation>公因子方差是变量的方差中被所提取主成分解释的比例。</translation>
    </message>
    <message>
        <source>KMO and Bartlett&apos;s test</source>
        <translation>KMO 和巴特利特检验</translation>
    </message>
    <message>
        <source>Not defined, because the correlation matrix is singular.</source>
        <translation>相关矩阵奇异，无定义。</translation>
    </message>
    <message>
        <source>Bartlett&apos;s χ²</source>
        <translation>巴特利特近似卡方</translation>
    </message>
    <message>
        <source>Degrees of freedom</source>
        <translation>自由度</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>越大越好</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Ranking weights</source>
        <translation>综合得分权重</translation>
    </message>
    <message>
        <source>The net weight goes against the direction marked for {names}.</source>
        <translation>{names} 的净权重与所标方向相反。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Missing cells</source>
        <translation>缺失单元格数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>各列</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Rows used</source>
        <translation>使用的行数</translation>
    </message>
    <message>
        <source>Logged features</source>
        <translation>取对数的变量</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>已反转</translation>
    </message>
    <message>
        <source>Convention</source>
        <translation>对照软件</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>95% limit of T²</source>
        <translation>T² 的 95% 控制限</translation>
    </message>
    <message>
        <source>95% limit of Q</source>
        <translation>Q 的 95% 控制限</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The first {n} of {total} are shown.</source>
        <translation>共 {total} 项，显示前 {n} 项。</translation>
    </message>
    <message>
        <source>The {n} features that load most, of {total}.</source>
        <translation>{total} 个变量中载荷最大的 {n} 个。</translation>
    </message>
    <message>
        <source>The first {n} components, of {total}.</source>
        <translation>{total} 个成分中的前 {n} 个。</translation>
    </message>
    <message>
        <source>The features are left out here, as Excel has too few columns: CSV or Parquet holds them.</source>
        <translation>Excel 的列数不够，此处略去了各变量；可导出为 CSV 或 Parquet。</translation>
    </message>
    <message>
        <source>An Excel sheet holds at most {rows} rows and {columns} columns, too few for this table: export it as CSV or Parquet.</source>
        <translation>Excel 工作表最多 {rows} 行、{columns} 列，容纳不下此表。请导出为 CSV 或 Parquet。</translation>
    </message>
</context>
</TS>
