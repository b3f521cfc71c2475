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
        <translation>把此表的样本投影到模型中，但不参与拟合。</translation>
    </message>
    <message>
        <source>Write the new rows with their scores.</source>
        <translation>写出新样本及其得分。</translation>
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
        <source>Read a workbook&apos;s hidden columns and rows too.</source>
        <translation>同时读取工作簿中隐藏的行和列。</translation>
    </message>
    <message>
        <source>The samples are in columns.</source>
        <translation>每列是一个样本。</translation>
    </message>
    <message>
        <source>The samples are in rows.</source>
        <translation>每行是一个样本。</translation>
    </message>
    <message>
        <source>* Decline a decision about the table, such as leaving out a row of totals.</source>
        <translation>* 不采用对数据表的某项自动判断，如略去合计行。</translation>
    </message>
    <message>
        <source>Join this table&apos;s columns to the rows, by their names.</source>
        <translation>按样本名称把此表的各列并入数据。</translation>
    </message>
    <message>
        <source>The sample size behind a correlation or covariance matrix.</source>
        <translation>相关矩阵或协方差矩阵的样本量。</translation>
    </message>
    <message>
        <source>--observations is for a correlation or covariance matrix, and this table is neither.</source>
        <translation>--observations 只适用于相关矩阵或协方差矩阵，而此表两者都不是。</translation>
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
        <translation>作为样本标签的列。</translation>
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
        <source>Start from this kind&apos;s defaults. Without it, --scale and --transform mean plain.</source>
        <translation>采用此类数据的默认设置。未指定时，给出 --scale 或 --transform 即按 plain 处理。</translation>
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
        <source>* A step before scaling. They apply in the order given: {steps}.</source>
        <translation>* 标准化之前的预处理步骤，按给出的顺序执行：{steps}。</translation>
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
        <source>The column of row weights.</source>
        <translation>作为个案权重的列。</translation>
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
        <source>The confidence of the limits by which new rows are judged.</source>
        <translation>判定新样本所用控制限的置信水平。</translation>
    </message>
    <message>
        <source>* For the ranking.</source>
        <translation>* 综合排名中的逆向指标（越小越好）。</translation>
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
        <source>* Add this plot to the figure, with a letter.</source>
        <translation>* 把此图加入组合图，并标上字母。</translation>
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
        <source>The column that gives the points their shapes.</source>
        <translation>决定点的形状的列。</translation>
    </message>
    <message>
        <source>The numeric column that gives the points their sizes.</source>
        <translation>决定点的大小的数值列。</translation>
    </message>
    <message>
        <source>* One group&apos;s colour.</source>
        <translation>* 某一组的颜色。</translation>
    </message>
    <message>
        <source>The groups&apos; colours.</source>
        <translation>各组的配色。</translation>
    </message>
    <message>
        <source>Draw a data ellipse, a confidence ellipse or a hull round each group.</source>
        <translation>为每组绘制数据椭圆、置信椭圆或凸包。</translation>
    </message>
    <message>
        <source>Name the outermost rows.</source>
        <translation>标注最外围的样本。</translation>
    </message>
    <message>
        <source>Name the strongest features.</source>
        <translation>标注载荷最大的变量。</translation>
    </message>
    <message>
        <source>By default Arial, or its nearest match.</source>
        <translation>默认为 Arial 或最接近的字体。</translation>
    </message>
    <message>
        <source>From {low} to {high} points.</source>
        <translation>{low} 至 {high} 磅。</translation>
    </message>
    <message>
        <source>Where the legend goes.</source>
        <translation>图例的位置。</translation>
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
        <source>* Turn off one of: {names}.</source>
        <translation>* 关闭以下之一：{names}。</translation>
    </message>
    <message>
        <source>“{name}” is not numeric, so it cannot give the points their sizes.</source>
        <translation>“{name}”不是数值列，不能用来决定点的大小。</translation>
    </message>
    <message>
        <source>The points are not coloured by a column with a group named “{name}”: see --colour-by.</source>
        <translation>用于着色的列中没有名为“{name}”的组，请参阅 --colour-by。</translation>
    </message>
    <message>
        <source>The limits are not defined with categorical features.</source>
        <translation>含分类变量时，控制限无定义。</translation>
    </message>
    <message>
        <source>There are too few rows for limits with so many components.</source>
        <translation>相对于主成分个数，样本太少，无法计算控制限。</translation>
    </message>
    <message>
        <source>{n} of {total} {total:row|rows} {n:lies|lie} beyond the {level:g}% limits.</source>
        <translation>{total} 个样本中有 {n} 个超出 {level:g}% 控制限。</translation>
    </message>
    <message>
        <source>By chance, about {share:g}% exceed each limit.</source>
        <translation>即使只有随机波动，每个控制限也会有约 {share:g}% 的样本超出。</translation>
    </message>
    <message>
        <source>No row lies beyond the {level:g}% limits.</source>
        <translation>没有样本超出 {level:g}% 控制限。</translation>
    </message>
    <message>
        <source>{n} {n:row|rows} could not be judged, for missing or unusable values.</source>
        <translation>有 {n} 个样本因数值缺失或不可用而无法判定。</translation>
    </message>
    <message>
        <source>With only {n} rows in the model, up to {share:.0%} may exceed the Q limit.</source>
        <translation>建模样本只有 {n} 个，超出 Q 控制限的比例可能高达 {share:.0%}。</translation>
    </message>
    <message>
        <source>Times the limit</source>
        <translation>控制限的倍数</translation>
    </message>
    <message>
        <source>New rows beyond a limit</source>
        <translation>超出控制限的新样本</translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>The rows of “{name}” were projected into the model without refitting it. Their limits are {t2} for T², from the F distribution, and {q} for Q, by ten-fold cross-validation.</source>
        <translation>将“{name}”中的样本投影到已有模型中，不重新拟合。T² 的控制限为 {t2}（由 F 分布求得），Q 的控制限为 {q}（由十折交叉验证求得）。</translation>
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
        <source>Findings</source>
        <translation>结果解读</translation>
    </message>
    <message>
        <source>Warning: {text}</source>
        <translation>警告：{text}</translation>
    </message>
    <message>
        <source>Points to note</source>
        <translation>注意事项</translation>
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
        <translation>没有作为样本标签的列，请用 --label 指定。</translation>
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
        <source>No ranking: {reason}</source>
        <translation>无法排名：{reason}</translation>
    </message>
    <message>
        <source>Two outputs have the same name: give each its own.</source>
        <translation>两个输出文件同名，请分别命名。</translation>
    </message>
    <message>
        <source>{n} of {total} rows of “{name}” projected.</source>
        <translation>“{name}”共 {total} 个样本，已投影 {n} 个。</translation>
    </message>
    <message>
        <source>{code:.12g} appears in {names} in {n} {n:row|rows}, well apart from the other values. It looks like a code for “missing”, but is being analysed as a real number.</source>
        <translation>{names} 中有 {n} 个样本取值为 {code:.12g}，与其他取值相差很远。它像是缺失值代码，却被当作真实数值分析了。</translation>
    </message>
    <message>
        <source>Treat {code:.12g} as missing there</source>
        <translation>将这些 {code:.12g} 视为缺失</translation>
    </message>
    <message>
        <source>Row {row} has {name} = {value}, while all other rows lie between {low} and {high}. Check it for a typing error: this one value distorts the whole column.</source>
        <translation>样本 {row} 的 {name} 为 {value}，而其余样本都在 {low} 到 {high} 之间。请检查是否录入有误：这一个值就足以扭曲整列数据。</translation>
    </message>
    <message>
        <source>Exclude {n:this row|these rows}</source>
        <translation>排除这 {n} 个样本</translation>
    </message>
    <message>
        <source>Untick {names}</source>
        <translation>取消勾选 {names}</translation>
    </message>
    <message>
        <source>{names} {n:holds|hold} {share:.1%} of all the variance, just by having larger numbers. Unless the features share one unit, standardise so that each has an equal say.</source>
        <translation>{names} 仅因数值较大就占了总方差的 {share:.1%}。除非各变量单位相同，否则请标准化，以消除量纲的影响。</translation>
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
        <source>{finding} That is why KMO is only {kmo:.2f}.</source>
        <translation>{finding}KMO 值只有 {kmo:.2f}，原因就在于此。</translation>
    </message>
    <message>
        <source>{total} is a total or average of {parts}. It adds nothing new, and makes them count twice.</source>
        <translation>{total} 是 {parts} 的合计或平均，没有新信息，还会使它们被计入两次。</translation>
    </message>
    <message>
        <source>{total} is almost exactly a weighted sum of {parts}. It adds nothing new, and makes them count twice.</source>
        <translation>{total} 几乎就是 {parts} 的加权和，没有新信息，还会使它们被计入两次。</translation>
    </message>
    <message>
        <source>{names} add up to a constant, so one can rise only if others fall. Some of their negative correlations come from that alone.</source>
        <translation>{names} 之和为常数，一个升高，其他的必然降低。它们之间的负相关有一部分仅由此造成。</translation>
    </message>
    <message>
        <source>Take log-ratios (CLR)</source>
        <translation>做中心对数比变换（CLR）</translation>
    </message>
    <message>
        <source>KMO is only {kmo:.2f}, mainly because {n} rows are few for {p} features. The components describe these rows, but may not hold for others.</source>
        <translation>KMO 值只有 {kmo:.2f}，主要是因为相对于 {p} 个变量，{n} 个样本偏少。主成分可以描述这批样本，但未必能推广。</translation>
    </message>
    <message>
        <source>KMO is only {kmo:.2f}, because {names} can almost be calculated from the other features.</source>
        <translation>KMO 值只有 {kmo:.2f}，因为 {names} 几乎可以由其他变量算出。</translation>
    </message>
    <message>
        <source>KMO is only {kmo:.2f}, because the features are related in pairs, if at all, rather than in groups. A few components will sum them up poorly.</source>
        <translation>KMO 值只有 {kmo:.2f}，因为变量之间至多是两两相关，而不是成组相关，少数几个主成分难以概括它们。</translation>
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
        <translation>{component} 得分高的样本，{high} 往往较高，而 {low} 较低。</translation>
    </message>
    <message>
        <source>Rows that score high on {component} tend to be high in {high}.</source>
        <translation>{component} 得分高的样本，{high} 往往较高。</translation>
    </message>
    <message>
        <source>Rows that score high on {component} tend to be low in {low}.</source>
        <translation>{component} 得分高的样本，{low} 往往较低。</translation>
    </message>
    <message>
        <source>{component} rises with {high}. It falls with {low}.</source>
        <translation>{component} 与 {high} 正相关，与 {low} 负相关。</translation>
    </message>
    <message>
        <source>{component} rises with {high}.</source>
        <translation>{component} 与 {high} 正相关。</translation>
    </message>
    <message>
        <source>{component} falls with {low}.</source>
        <translation>{component} 与 {low} 负相关。</translation>
    </message>
    <message>
        <source>Spectra that score high on {component} are high in the bands at {high}, but low at {low}.</source>
        <translation>{component} 得分高的光谱，在 {high} 处的谱带较强，在 {low} 处较弱。</translation>
    </message>
    <message>
        <source>Spectra that score high on {component} are high in the bands at {high}.</source>
        <translation>{component} 得分高的光谱，在 {high} 处的谱带较强。</translation>
    </message>
    <message>
        <source>Spectra that score high on {component} are low in the bands at {low}.</source>
        <translation>{component} 得分高的光谱，在 {low} 处的谱带较弱。</translation>
    </message>
    <message>
        <source>{first} and {second} are almost equally strong, so other samples could mix or swap them. Read the plane that they span, rather than each direction.</source>
        <translation>{first} 与 {second} 的方差几乎相等，换一批样本，两者就可能混合或互换。宜解读它们构成的平面，而不是各自的方向。</translation>
    </message>
    <message>
        <source>{component} is hardly stronger than the next component, so its direction means little.</source>
        <translation>{component} 的方差与下一个主成分相差无几，其方向不宜深究。</translation>
    </message>
    <message>
        <source>{names} {n:fits|fit} none of the kept components, which explain at most {share:.0%} of {n:its|their} variance.</source>
        <translation>{names} 与保留的主成分关系都不大，其方差至多只有 {share:.0%} 得到解释。</translation>
    </message>
    <message>
        <source>Colour by {name}</source>
        <translation>按 {name} 着色</translation>
    </message>
    <message>
        <source>{component} follows {name}, which accounts for {share:.0%} of it. It may show how the samples were measured rather than how they really differ.</source>
        <translation>{component} 的方差有 {share:.0%} 可由 {name} 解释。它反映的可能是测量条件，而不是样本的真实差异。</translation>
    </message>
    <message>
        <source>{component} follows {name}: differences between its groups account for {share:.0%} of it, although PCA never saw those groups.</source>
        <translation>{component} 与 {name} 有关：虽然主成分分析并未使用分组，但组间差异解释了该主成分方差的 {share:.0%}。</translation>
    </message>
    <message>
        <source>Just {n} {n:row|rows} ({rows}) {n:makes|make} up {share:.0%} of {component}. It shows how {n:that row differs|those rows differ} from the rest, not a pattern in the whole table.</source>
        <translation>仅 {n} 个样本（{rows}）就占了 {component} 方差的 {share:.0%}。它反映的是个别样本的特殊之处，而不是整体规律。</translation>
    </message>
    <message>
        <source>{n} of {total} rows repeat an earlier row in every feature. If they are copies, the tests and p-values overstate the evidence.</source>
        <translation>{total} 个样本中有 {n} 个与前面的某个样本在所有变量上完全相同。若属重复录入，各项检验和 p 值会夸大显著性。</translation>
    </message>
    <message>
        <source>Most values are missing in {n} {n:row|rows} ({rows}), as in a blank or an abandoned form, so {n:it was|they were} left out rather than filled.</source>
        <translation>有 {n} 个样本（{rows}）的大部分值缺失，可能是空白样或未答完的问卷，因此未作填补，也未参与分析。</translation>
    </message>
    <message>
        <source>Fill them too</source>
        <translation>也填补这些样本</translation>
    </message>
    <message>
        <source>Fill the gaps by iterative PCA</source>
        <translation>用迭代 PCA 填补缺失值</translation>
    </message>
    <message>
        <source>{n} of {total} rows were left out only because they have no value for {name}.</source>
        <translation>{total} 个样本中，有 {n} 个仅因缺少 {name} 而未纳入分析。</translation>
    </message>
    <message>
        <source>{n} of {total} rows were left out for missing values.</source>
        <translation>{total} 个样本中，有 {n} 个因含缺失值而未纳入分析。</translation>
    </message>
    <message>
        <source>A correlation or covariance matrix holds no means, so it cannot give rows scores.</source>
        <translation>相关矩阵或协方差矩阵不含均值，无法计算样本得分。</translation>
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
        <source>Categories can be analysed only beside standardised numbers.</source>
        <translation>分类变量只能与标准化后的数值变量一起分析。</translation>
    </message>
    <message>
        <source>PCA needs at least two features that vary, but every row has the same value in {names}.</source>
        <translation>主成分分析至少需要两个有变化的变量，但各样本的 {names} 取值都相同。</translation>
    </message>
    <message>
        <source>PCA needs at least two features, but there are no values in {names}.</source>
        <translation>主成分分析至少需要两个变量，但 {names} 没有任何数值。</translation>
    </message>
    <message>
        <source>PCA needs at least two rows, but {rows} {rows:is|are} left: {excluded} excluded and {incomplete} with missing values.</source>
        <translation>主成分分析至少需要两个样本，现在只剩 {rows} 个：{excluded} 个已排除，{incomplete} 个含缺失值。</translation>
    </message>
    <message>
        <source>This needs another {needed:.1f} GB of memory, and {free:.1f} GB is free: close other programs, or tick fewer features.</source>
        <translation>还需要 {needed:.1f} GB 内存，而可用的只有 {free:.1f} GB。请关闭其他程序，或少勾选一些变量。</translation>
    </message>
    <message>
        <source>R&apos;s signs are arbitrary, so any component may be mirrored there.</source>
        <translation>R 给出的符号是任意的，主成分可能反向。</translation>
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
        <translation>样本标签</translation>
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
        <translation>帕累托缩放</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>极差标准化</translation>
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
        <translation>帕累托缩放</translation>
    </message>
    <message>
        <source>range scaled</source>
        <translation>极差标准化</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Parallel analysis decided how many components are kept (at least two).</source>
        <translation>主成分个数由平行分析确定（至少保留 2 个）。</translation>
    </message>
    <message>
        <source>{rows} of {total} rows have a missing value, so the gaps were filled ({method}) instead of leaving those rows out.</source>
        <translation>{total} 个样本中有 {rows} 个含缺失值，因此没有删除这些样本，而是做了填补（{method}）。</translation>
    </message>
    <message>
        <source>{n} {n:row|rows} excluded</source>
        <translation>排除了 {n} 个样本</translation>
    </message>
    <message>
        <source>{n} {n:row|rows} left out for missing values</source>
        <translation>{n} 个样本因含缺失值而未纳入</translation>
    </message>
    <message>
        <source>{n} {n:row|rows} left out as flat or empty, which a transform cannot scale</source>
        <translation>{n} 个样本因取值恒定或为空、无法变换而未纳入</translation>
    </message>
    <message>
        <source>{n} {n:row|rows} left out for having no weight</source>
        <translation>{n} 个样本因没有权重而未纳入</translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <translation>{phrase}。</translation>
    </message>
    <message>
        <source>{phrase}: {n:row|rows} {names}.</source>
        <translation>{phrase}：第 {names} 行。</translation>
    </message>
    <message>
        <source>{phrase}: {names}.</source>
        <translation>{phrase}：{names}。</translation>
    </message>
    <message>
        <source>{n} {n:cell|cells} below a detection limit filled with half that limit, or half the column&apos;s least value where none is stated.</source>
        <translation>{n} 个低于检出限的值以检出限的一半填补；未注明检出限的，以该列最小值的一半填补。</translation>
    </message>
    <message>
        <source>No kept component is like the one that was named {names}, so that name was dropped.</source>
        <translation>保留的主成分中没有与原先的 {names} 相近的，该名称已取消。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>log₂</source>
        <translation>log₂</translation>
    </message>
    <message>
        <source>A log transform (base {base}) was applied to {names}, after adding {offset}.</source>
        <translation>对 {names} 加 {offset} 后取以 {base} 为底的对数。</translation>
    </message>
    <message>
        <source>A log transform (base {base}) was applied to {names}.</source>
        <translation>对 {names} 取以 {base} 为底的对数。</translation>
    </message>
    <message>
        <source>All features were log-transformed (base {base}), after adding {offset}.</source>
        <translation>对所有变量加 {offset} 后取以 {base} 为底的对数。</translation>
    </message>
    <message>
        <source>All features were log-transformed (base {base}).</source>
        <translation>对所有变量取以 {base} 为底的对数。</translation>
    </message>
    <message>
        <source>CLR</source>
        <translation>CLR</translation>
    </message>
    <message>
        <source>Centred log-ratios (CLR) were taken, after adding {offset}.</source>
        <translation>数据加 {offset} 后做中心对数比（CLR）变换。</translation>
    </message>
    <message>
        <source>Centred log-ratios (CLR) were taken.</source>
        <translation>对数据做中心对数比（CLR）变换。</translation>
    </message>
    <message>
        <source>A log needs positive values, but there are zero or negative values in {names}: add an offset such as {offset}, or leave out those features or rows.</source>
        <translation>取对数要求数值为正，但 {names} 中有零或负数。请先加一个常数（如 {offset}），或去掉这些变量或样本。</translation>
    </message>
    <message>
        <source>Add {offset} first</source>
        <translation>先加 {offset}</translation>
    </message>
    <message>
        <source>Each row was scaled to a total of {total}.</source>
        <translation>各样本均归一化至总和为 {total}。</translation>
    </message>
    <message>
        <source>The median of ratios needs a feature with no zero: scale each row to a total instead.</source>
        <translation>比值中位数法要求至少有一个变量不含零，请改用总和归一化。</translation>
    </message>
    <message>
        <source>Scale to a total</source>
        <translation>总和归一化</translation>
    </message>
    <message>
        <source>Median of ratios</source>
        <translation>比值中位数法</translation>
    </message>
    <message>
        <source>scaled to a total</source>
        <translation>总和归一化</translation>
    </message>
    <message>
        <source>median of ratios</source>
        <translation>比值中位数归一化</translation>
    </message>
    <message>
        <source>Each row was divided by its size factor, found by the median of ratios.</source>
        <translation>各样本均除以由比值中位数法求得的量化因子（size factor）。</translation>
    </message>
    <message>
        <source>PQN needs a feature whose median is positive: scale each row to a total instead.</source>
        <translation>PQN 要求至少有一个变量的中位数为正，请改用总和归一化。</translation>
    </message>
    <message>
        <source>PQN</source>
        <translation>PQN</translation>
    </message>
    <message>
        <source>Each row was normalised by its probabilistic quotient (PQN) against the median row.</source>
        <translation>以各变量的中位数为参照，对各样本做概率商归一化（PQN）。</translation>
    </message>
    <message>
        <source>SNV</source>
        <translation>SNV</translation>
    </message>
    <message>
        <source>MSC</source>
        <translation>MSC</translation>
    </message>
    <message>
        <source>Multiplicative scatter correction (MSC) was applied, against the mean row.</source>
        <translation>以平均光谱为参照，做多元散射校正（MSC）。</translation>
    </message>
    <message>
        <source>{name} compares the features within each row, so it needs at least three.</source>
        <translation>{name} 要在样本内部比较各变量，因此至少需要三个变量。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Leave out rows</source>
        <translation>删除个案</translation>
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
        <source>Oblimin</source>
        <translation>直接斜交法</translation>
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
        <source>weighted</source>
        <translation>已加权</translation>
    </message>
    <message>
        <source>a matrix of {features} features, {steps}</source>
        <translation>{features} 个变量的矩阵，{steps}</translation>
    </message>
    <message>
        <source>{rows} rows, {features} features, {steps}</source>
        <translation>{rows} 个样本，{features} 个变量，{steps}</translation>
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
        <source>Half the minimum needs a positive minimum, which is not so for {names}: choose another way to treat missing values.</source>
        <translation>用最小值的一半填补要求最小值为正，但 {names} 不满足。请改用其他缺失值处理方法。</translation>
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
        <source>percentages in {names} read as fractions of 1</source>
        <translation>{names} 中的百分数已换算为小数</translation>
    </message>
    <message>
        <source>mixed units in {names} converted to {unit}</source>
        <translation>{names} 中的不同单位已统一换算为 {unit}</translation>
    </message>
    <message>
        <source>± errors, or flags such as p (provisional), ignored in {names}</source>
        <translation>已忽略 {names} 中的 ± 误差或 p（暂定）等标记</translation>
    </message>
    <message>
        <source>{names} kept as text, as the units cannot be converted</source>
        <translation>{names} 的单位无法换算，按文本保留</translation>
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
        <source>“{name}” is a web archive, not a table. Open it in Excel and save it as xlsx.</source>
        <translation>“{name}”是网页存档而不是数据表，请用 Excel 打开并另存为 xlsx。</translation>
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
        <source>quotes around whole rows removed</source>
        <translation>已去除整行外的引号</translation>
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
        <source>characters that could not be decoded in {names}</source>
        <translation>{names} 中有无法解码的字符</translation>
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
        <source>a header of {n} rows</source>
        <translation>表头共 {n} 行</translation>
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
        <source>{refusal} Hidden rows or columns were left out: unhide them, or include them.</source>
        <translation>{refusal}隐藏的行或列已被略去，请取消隐藏，或选择包含它们。</translation>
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
        <translation>取值恒定</translation>
    </message>
    <message>
        <source>contact details</source>
        <translation>联系方式</translation>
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
        <source>a timer</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>a survey weight</source>
        <translation>抽样权重</translation>
    </message>
    <message>
        <source>design codes</source>
        <translation>实验设计代码</translation>
    </message>
    <message>
        <source>about the respondent, not an answer</source>
        <translation>受访者背景信息</translation>
    </message>
    <message>
        <source>not among the listed measures</source>
        <translation>不属于所列指标</translation>
    </message>
    <message>
        <source>a coordinate</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>a rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>a response beside spectra</source>
        <translation>光谱的参考值</translation>
    </message>
    <message>
        <source>a total or mean of other columns</source>
        <translation>其他列的合计或平均</translation>
    </message>
    <message>
        <source>the error of another column</source>
        <translation>另一列的误差</translation>
    </message>
    <message>
        <source>worked out from other columns</source>
        <translation>由其他列计算得出</translation>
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
        <source>“{name}” changed while it was being read. Wait until it is saved, and open it again.</source>
        <translation>“{name}”在读取过程中被改动。请等它保存完毕后重新打开。</translation>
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
        <source>{n} {n:row|rows} under the table left out: {names}</source>
        <translation>已略去表格下方的 {n} 行：{names}</translation>
    </message>
    <message>
        <source>Leaving out the rows that are not samples would leave none.</source>
        <translation>略去不是样本的行之后，将不剩任何数据。</translation>
    </message>
    <message>
        <source>row {row:d}</source>
        <translation>第 {row:d} 行</translation>
    </message>
    <message>
        <source>{phrase}: {names}</source>
        <translation>{phrase}：{names}</translation>
    </message>
    <message>
        <source>rows that are not samples left out</source>
        <translation>略去不是样本的行</translation>
    </message>
    <message>
        <source>{n} further header {n:row|rows} left out</source>
        <translation>略去另外 {n} 行表头</translation>
    </message>
    <message>
        <source>{n} aggregate {n:row|rows} left out</source>
        <translation>略去 {n} 个汇总行</translation>
    </message>
    <message>
        <source>{n} total or summary {n:row|rows} left out</source>
        <translation>略去 {n} 个合计或汇总行</translation>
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
        <translation>投影新样本</translation>
    </message>
    <message>
        <source>{n} of {all} new rows projected.</source>
        <translation>共 {all} 个新样本，已投影 {n} 个。</translation>
    </message>
    <message>
        <source>The others have missing values.</source>
        <translation>其余样本含缺失值。</translation>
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
        <source>lock the model</source>
        <translation>锁定模型</translation>
    </message>
    <message>
        <source>unlock the model</source>
        <translation>解锁模型</translation>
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
        <translation>排除样本</translation>
    </message>
    <message>
        <source>bring rows back</source>
        <translation>恢复样本</translation>
    </message>
    <message>
        <source>The edit was cancelled.</source>
        <translation>编辑已取消。</translation>
    </message>
    <message>
        <source>Editing the table…</source>
        <translation>正在编辑数据表…</translation>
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
        <translation>新样本的得分…</translation>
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
        <source>As analysed</source>
        <translation>分析所用的表</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>原始文件</translation>
    </message>
    <message>
        <source>Not analysed</source>
        <translation>未参与分析</translation>
    </message>
    <message>
        <source>Add a sample sheet…</source>
        <translation>添加样本信息表…</translation>
    </message>
    <message>
        <source>Import settings…</source>
        <translation>导入设置…</translation>
    </message>
    <message>
        <source>Not analysed ({n})</source>
        <translation>未参与分析（{n}）</translation>
    </message>
    <message>
        <source>Turn it back</source>
        <translation>取消转置</translation>
    </message>
    <message>
        <source>Turn the table</source>
        <translation>转置数据表</translation>
    </message>
    <message>
        <source>Tick a box to bring it into the analysis.</source>
        <translation>勾选即可纳入分析。</translation>
    </message>
    <message>
        <source>The shaded columns are ticked.</source>
        <translation>带底色的列已勾选。</translation>
    </message>
    <message>
        <source>The first {rows} rows and {columns} columns are shown.</source>
        <translation>仅显示前 {rows} 行、{columns} 列。</translation>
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
        <source>Find a row…</source>
        <translation>查找样本…</translation>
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
        <source>Plot style…</source>
        <translation>图形样式…</translation>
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
        <translation>恢复所有样本</translation>
    </message>
    <message>
        <source>Flip a component</source>
        <translation>反转主成分</translation>
    </message>
    <message>
        <source>Project new rows…</source>
        <translation>投影新样本…</translation>
    </message>
    <message>
        <source>Remove the new rows</source>
        <translation>移除新样本</translation>
    </message>
    <message>
        <source>remove the new rows</source>
        <translation>移除新样本</translation>
    </message>
    <message>
        <source>Lock the model</source>
        <translation>锁定模型</translation>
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
        <source>&amp;Table</source>
        <translation>数据表(&amp;T)</translation>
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
        <source>Wavelength (nm)</source>
        <translation>波长（nm）</translation>
    </message>
    <message>
        <source>Wavenumber (cm⁻¹)</source>
        <translation>波数（cm⁻¹）</translation>
    </message>
    <message>
        <source>Chemical shift (ppm)</source>
        <translation>化学位移（ppm）</translation>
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
        <source>Unit eigenvector</source>
        <translation>单位特征向量</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>The {n} strongest of {all} features</source>
        <translation>{all} 个变量中绝对值最大的 {n} 个</translation>
    </message>
    <message>
        <source>Loading on {component}</source>
        <translation>{component} 上的载荷</translation>
    </message>
    <message>
        <source>The top {n} of {all} rows</source>
        <translation>{all} 个样本中的前 {n} 名</translation>
    </message>
    <message>
        <source>Composite score</source>
        <translation>综合得分</translation>
    </message>
    <message>
        <source>This plot needs a table with a row for each place in each period.</source>
        <translation>此图需要面板数据：每个地区每期一行。</translation>
    </message>
    <message>
        <source>{n} others</source>
        <translation>其余 {n} 个</translation>
    </message>
    <message>
        <source>Named: the {best} highest and the {worst} lowest on average</source>
        <translation>标注了平均得分最高的 {best} 个和最低的 {worst} 个</translation>
    </message>
    <message>
        <source>Unit eigenvectors · {what}</source>
        <translation>单位特征向量 · {what}</translation>
    </message>
    <message>
        <source>Loadings · {what}</source>
        <translation>载荷 · {what}</translation>
    </message>
    <message>
        <source>Category: mean standardised score</source>
        <translation>类别：标准化得分的均值</translation>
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
        <translation>成分矩阵</translation>
    </message>
    <message>
        <source>Rebuilt from {k} {k:component|components}</source>
        <translation>由 {k} 个主成分重构</translation>
    </message>
    <message>
        <source>Every component is kept, so Q is 0 for each fitted row.</source>
        <translation>已保留全部主成分，因此各建模样本的 Q 均为 0。</translation>
    </message>
    <message>
        <source>Hotelling&apos;s T²: far out along the kept components</source>
        <translation>Hotelling T²（模型内的距离）</translation>
    </message>
    <message>
        <source>Limits for rows not fitted</source>
        <translation>新样本的控制限</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>未超限</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>超限</translation>
    </message>
    <message>
        <source>Fitted rows</source>
        <translation>建模样本</translation>
    </message>
    <message>
        <source>T² {level:g}% limit</source>
        <translation>T² 的 {level:g}% 控制限</translation>
    </message>
    <message>
        <source>Q {level:g}% limit</source>
        <translation>Q 的 {level:g}% 控制限</translation>
    </message>
    <message>
        <source>Q: off the pattern</source>
        <translation>Q（到模型的距离）</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>（缺失）</translation>
    </message>
    <message>
        <source>Excluded rows</source>
        <translation>已排除的样本</translation>
    </message>
    <message>
        <source>New rows</source>
        <translation>新样本</translation>
    </message>
    <message>
        <source>Row {n:d}</source>
        <translation>第 {n:d} 行</translation>
    </message>
    <message>
        <source>New row {name}</source>
        <translation>新样本 {name}</translation>
    </message>
    <message>
        <source>95% data ellipse (normal)</source>
        <translation>95% 数据椭圆（正态）</translation>
    </message>
    <message>
        <source>95% confidence ellipse of the mean</source>
        <translation>均值的 95% 置信椭圆</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>凸包</translation>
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
        <translation>累计贡献率</translation>
    </message>
    <message>
        <source>Noise level</source>
        <translation>平行分析临界值</translation>
    </message>
    <message>
        <source>Eigenvalue 1</source>
        <translation>特征值 = 1</translation>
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
        <translation>累计方差贡献率（%）</translation>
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
        <translation>投影新样本</translation>
    </message>
    <message>
        <source>“{name}” was changed by another window or program after you opened or saved it. Overwriting it would lose those changes.</source>
        <translation>在您打开或保存之后，“{name}”已被其他窗口或程序修改。覆盖它将丢失这些修改。</translation>
    </message>
    <message>
        <source>-copy</source>
        <translation>-副本</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation>“{name}”已存在，是否替换？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>add a sample sheet</source>
        <translation>添加样本信息表</translation>
    </message>
    <message>
        <source>take back “{edit}”</source>
        <translation>取消“{edit}”</translation>
    </message>
    <message>
        <source>answer a question</source>
        <translation>回答提问</translation>
    </message>
    <message>
        <source>turn the table</source>
        <translation>转置数据表</translation>
    </message>
    <message>
        <source>This table was pasted, so there is no file to read again.</source>
        <translation>此表是粘贴的，没有可重新读取的文件。</translation>
    </message>
    <message>
        <source>change the row weights</source>
        <translation>更改个案权重</translation>
    </message>
    <message>
        <source>treat as plain measurements</source>
        <translation>按一般测量数据处理</translation>
    </message>
    <message>
        <source>Open it as a table instead</source>
        <translation>改为作为数据表打开</translation>
    </message>
    <message>
        <source>The sample sheet was added ({notes}).</source>
        <translation>已添加样本信息表（{notes}）。</translation>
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
        <source>Combine with</source>
        <translation>组合其他图</translation>
    </message>
    <message>
        <source>Panel letters</source>
        <translation>子图字母</translation>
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
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>For pasting into Word or PowerPoint.</source>
        <translation>用于粘贴到 Word 或 PowerPoint。</translation>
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
        <translation>分辨率（DPI）</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Usual sections</source>
        <translation>默认章节</translation>
    </message>
    <message>
        <source>Those that suit this kind of table and the work done on it.</source>
        <translation>适合此类数据和已做分析的章节。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Figures look as they do in the window. The workbook holds every table whole.</source>
        <translation>图形与窗口中的样式一致。完整的表格见工作簿。</translation>
    </message>
    <message>
        <source>Sections of the report</source>
        <translation>报告的章节</translation>
    </message>
    <message>
        <source>choose the report&apos;s sections</source>
        <translation>选择报告的章节</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>“{text}”不是数字。</translation>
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
        <source>Find a row</source>
        <translation>查找样本</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选中</translation>
    </message>
    <message>
        <source>Select all the rows that were found.</source>
        <translation>选中找到的所有样本。</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No row has this name.</source>
        <translation>没有此名称的样本。</translation>
    </message>
    <message>
        <source>{at} of {all}</source>
        <translation>{at} / {all}</translation>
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
        <translation>只画出 {n} 个样本的垂线；数值按全部样本计算。</translation>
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
        <source>All in units of {unit}.</source>
        <translation>所有数值均以 {unit} 为单位。</translation>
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
        <translation>每个样本是一个点。单击一个点，跟着它走完整个计算。</translation>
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
        <translation>用保留的特征向量乘每个中心化后的样本。点云随之旋转，直到箭头成为坐标轴。</translation>
    </message>
    <message>
        <source>1 Centre, scale</source>
        <translation>1 标准化</translation>
    </message>
    <message>
        <source>Subtract each feature&apos;s mean, and divide by its scale, as the analysis does: to standardise, that is its standard deviation. The cloud moves to the origin, and the units drop out.</source>
        <translation>与当前分析一样，各变量先减去均值，再除以其尺度（标准化时即标准差）。点云移到原点，量纲随之消除。</translation>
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
        <translation>样本</translation>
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
        <source>The model is locked, so this change was not made.</source>
        <translation>模型已锁定，此项更改未生效。</translation>
    </message>
    <message>
        <source>Unlock and change it</source>
        <translation>解锁并更改</translation>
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
        <source>This table has too few numbers for a PCA, but its categories can be analysed.</source>
        <translation>此表的数值列太少，无法做主成分分析，但可以分析其中的分类变量。</translation>
    </message>
    <message>
        <source>Until then, the plots show the last analysis that worked.</source>
        <translation>在此之前，图中显示的是上一次成功的分析。</translation>
    </message>
    <message>
        <source>The new rows are hidden, as their file has no {names}.</source>
        <translation>新样本的文件中没有 {names}，因此暂不显示。</translation>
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
        <translation>无</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Left out for having no weight</source>
        <translation>因没有权重而未纳入</translation>
    </message>
    <message>
        <source>Left out for missing values</source>
        <translation>因缺失值而未纳入</translation>
    </message>
    <message>
        <source>Left out as flat or empty</source>
        <translation>因取值恒定或为空而未纳入</translation>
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
        <source>All groups</source>
        <translation>全部组</translation>
    </message>
    <message>
        <source>Equal spreads</source>
        <translation>离散度齐性</translation>
    </message>
    <message>
        <source>The test of equal spreads is an ANOVA of each row&apos;s distance to its group&apos;s centre.</source>
        <translation>离散度齐性检验是对各样本到本组中心的距离做方差分析。</translation>
    </message>
    <message>
        <source>p (Holm)</source>
        <translation>p（Holm 校正）</translation>
    </message>
    <message>
        <source>Each pair has {n} permutations of at most {rows} rows. Holm&apos;s p allows for the number of pairs.</source>
        <translation>每次两两比较至多使用 {rows} 个样本，置换 {n} 次；Holm 法校正了多重比较。</translation>
    </message>
    <message>
        <source>Pairs are compared only among {n} groups or fewer.</source>
        <translation>组数不超过 {n} 时才做两两比较。</translation>
    </message>
    <message>
        <source>The workbook has the tests of each pair.</source>
        <translation>两两比较的结果见工作簿。</translation>
    </message>
    <message>
        <source>Group tests</source>
        <translation>组间差异检验</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>离散度</translation>
    </message>
    <message>
        <source>Mean scores. The spread is the mean distance to the group&apos;s centre, over all features.</source>
        <translation>表中为平均得分。离散度是样本到本组中心的平均距离，按全部变量计算。</translation>
    </message>
    <message>
        <source>Mean scores by group</source>
        <translation>各组的平均得分</translation>
    </message>
    <message>
        <source>A scale&apos;s mean is that of its answers, with reversed items turned.</source>
        <translation>分量表均值为各题项得分的均值，反向题已反向计分。</translation>
    </message>
    <message>
        <source>The {n} that differ most, of {total}.</source>
        <translation>共 {total} 个，此处为差异最大的 {n} 个。</translation>
    </message>
    <message>
        <source>Means by group</source>
        <translation>各组均值</translation>
    </message>
    <message>
        <source>Other rows</source>
        <translation>其余样本</translation>
    </message>
    <message>
        <source>Difference (SD)</source>
        <translation>差异（标准差）</translation>
    </message>
    <message>
        <source>v-test</source>
        <translation>v 检验值</translation>
    </message>
    <message>
        <source>The difference and the v-test are of the values as analysed. They describe, and test nothing.</source>
        <translation>差异和 v 检验值按预处理后的数值计算，仅作描述，不作为显著性检验。</translation>
    </message>
    <message>
        <source>What sets each group apart</source>
        <translation>各组的特征</translation>
    </message>
    <message>
        <source>The means come before any transform or filling, so the two can disagree.</source>
        <translation>均值按变换和填补之前的数值计算，因此两者的方向可能不一致。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The share of each component&apos;s variance that goes with the column: η² for groups, r² for numbers.</source>
        <translation>各主成分的方差中可由该列解释的比例：分组为 η²，数值为 r²。</translation>
    </message>
    <message>
        <source>Components and other columns</source>
        <translation>主成分与其他列的关联</translation>
    </message>
    <message>
        <source>Means are in the file&apos;s own units, and categories in percent of the rows.</source>
        <translation>均值采用原始单位，类别以样本百分比表示。</translation>
    </message>
    <message>
        <source>Means are in the file&apos;s own units.</source>
        <translation>均值采用原始单位。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>About</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>category</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>scored</source>
        <translation>已赋分</translation>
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
        <source>Rows</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>筛选样本</translation>
    </message>
    <message>
        <source>Values to keep</source>
        <translation>保留的取值</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>filter rows</source>
        <translation>筛选样本</translation>
    </message>
    <message>
        <source>Type the least or the greatest value to keep.</source>
        <translation>请输入要保留的最小值或最大值。</translation>
    </message>
    <message>
        <source>Tick the values to keep, and untick the others.</source>
        <translation>请勾选要保留的取值，并取消勾选其余的。</translation>
    </message>
    <message>
        <source>Rows with no value in this column are left out too.</source>
        <translation>此列没有取值的样本也会被去掉。</translation>
    </message>
    <message>
        <source>{n} of {all} rows are kept.</source>
        <translation>共 {all} 个样本，保留 {n} 个。</translation>
    </message>
    <message>
        <source>“{name}” has {n} different values, too many to list.</source>
        <translation>“{name}”有 {n} 个不同取值，无法一一列出。</translation>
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
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rename or merge groups…</source>
        <translation>重命名或合并分组…</translation>
    </message>
    <message>
        <source>Score words…</source>
        <translation>为文字选项赋分…</translation>
    </message>
    <message>
        <source>Filter rows…</source>
        <translation>筛选样本…</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Select the rows</source>
        <translation>选中这些样本</translation>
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
        <source>Include hidden rows and columns</source>
        <translation>包含隐藏的行和列</translation>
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
        <source>Show or hide it under the plots.</source>
        <translation>在图的下方显示或隐藏。</translation>
    </message>
    <message>
        <source>Selected only</source>
        <translation>仅显示所选</translation>
    </message>
    <message>
        <source>{n} features</source>
        <translation>{n} 个变量</translation>
    </message>
    <message>
        <source>{rows} rows, {columns} columns</source>
        <translation>{rows} 行，{columns} 列</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>略去它们</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>恢复它们</translation>
    </message>
    <message>
        <source>Change the scores…</source>
        <translation>更改赋分…</translation>
    </message>
    <message>
        <source>Take this back</source>
        <translation>取消此项处理</translation>
    </message>
    <message>
        <source>Give the sample size…</source>
        <translation>设置样本量…</translation>
    </message>
    <message>
        <source>sample size {n}</source>
        <translation>样本量 {n}</translation>
    </message>
    <message>
        <source>Treat as plain</source>
        <translation>按一般数据处理</translation>
    </message>
    <message>
        <source>Prepare the data…</source>
        <translation>数据预处理…</translation>
    </message>
    <message>
        <source>gaps in {n} {n:row|rows} filled in</source>
        <translation>已填补 {n} 个样本的缺失值</translation>
    </message>
    <message>
        <source>Leave those rows out</source>
        <translation>删除这些样本</translation>
    </message>
    <message>
        <source>Tick those that hold numbers</source>
        <translation>勾选其中的数值列</translation>
    </message>
    <message>
        <source>{n} {n:column|columns} left out</source>
        <translation>{n} 列未参与分析</translation>
    </message>
    <message>
        <source>{n} categorical {n:feature|features}</source>
        <translation>{n} 个分类变量</translation>
    </message>
    <message>
        <source>Analysed as categories: {columns}.</source>
        <translation>作为分类变量分析：{columns}。</translation>
    </message>
    <message>
        <source>Untick them</source>
        <translation>取消勾选</translation>
    </message>
    <message>
        <source>PCA uses only numbers. These columns can join it as categories: {columns}.</source>
        <translation>主成分分析只使用数值。以下各列可作为分类变量加入：{columns}。</translation>
    </message>
    <message>
        <source>Analyse the categories</source>
        <translation>分析分类变量</translation>
    </message>
    <message>
        <source>Count all rows alike</source>
        <translation>取消加权</translation>
    </message>
    <message>
        <source>rows weighted by {name}</source>
        <translation>按 {name} 加权</translation>
    </message>
    <message>
        <source>“{name}” looks like a survey weight. So far, all rows count alike.</source>
        <translation>“{name}”像是抽样权重，目前尚未加权。</translation>
    </message>
    <message>
        <source>Weight the rows by {name}</source>
        <translation>按 {name} 加权</translation>
    </message>
    <message>
        <source>model locked</source>
        <translation>模型已锁定</translation>
    </message>
    <message>
        <source>Unlock it</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Click to see or change how the file was read.</source>
        <translation>单击可查看或更改文件的读取方式。</translation>
    </message>
    <message>
        <source>How the table was read</source>
        <translation>数据表的读取方式</translation>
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
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Standardise unless all features share one unit; otherwise large numbers decide the result.</source>
        <translation>除非各变量单位相同，否则请标准化，以免数值大的变量左右结果。</translation>
    </message>
    <message>
        <source>Rotation makes each component rest on fewer features. Promax and oblimin let them correlate.</source>
        <translation>旋转使每个成分只依赖较少的变量。Promax 和直接斜交法允许成分之间相关。</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>标准化方法</translation>
    </message>
    <message>
        <source>Missing values</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Automatic leaves out incomplete rows, or fills by iterative PCA if over a tenth would be lost. For intensities it fills with half the minimum.</source>
        <translation>“自动”会删除含缺失值的样本；若损失超过一成，则改用迭代 PCA 填补。强度数据以最小值的一半填补。</translation>
    </message>
    <message>
        <source>Kind and steps…</source>
        <translation>类型与步骤…</translation>
    </message>
    <message>
        <source>Treat the table as counts or spectra, or add a step such as a log.</source>
        <translation>按计数或光谱数据处理此表，或添加取对数等步骤。</translation>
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
        <source>Let the usual rule for this kind of data decide how many are kept.</source>
        <translation>按此类数据的常用准则确定主成分个数。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Filling components</source>
        <translation>填补维数</translation>
    </message>
    <message>
        <source>Components kept</source>
        <translation>主成分个数</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>预处理</translation>
    </message>
    <message>
        <source>Variance target</source>
        <translation>目标贡献率</translation>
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
        <source>Count by parallel analysis</source>
        <translation>个数由平行分析确定</translation>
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
        <source>New to PCA? Learn it in six short lessons</source>
        <translation>初学主成分分析？六节小课带您入门</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>{n} of {all} rows used</source>
        <translation>共 {all} 个样本，纳入 {n} 个</translation>
    </message>
    <message>
        <source>Name as a group</source>
        <translation>设为一组</translation>
    </message>
    <message>
        <source>My groups</source>
        <translation>我的分组</translation>
    </message>
    <message>
        <source>Group&apos;s name</source>
        <translation>组名</translation>
    </message>
    <message>
        <source>In the column</source>
        <translation>所在列</translation>
    </message>
    <message>
        <source>{name} (new)</source>
        <translation>{name}（新建）</translation>
    </message>
    <message>
        <source>Select some rows first, in a plot or in the data table.</source>
        <translation>请先在图中或数据表中选择一些样本。</translation>
    </message>
    <message>
        <source>name a group</source>
        <translation>为分组命名</translation>
    </message>
    <message>
        <source>{n} selected</source>
        <translation>已选 {n} 个</translation>
    </message>
    <message>
        <source>Rename a column</source>
        <translation>重命名列</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Type a new name first.</source>
        <translation>请先输入新名称。</translation>
    </message>
    <message>
        <source>rename a column</source>
        <translation>重命名列</translation>
    </message>
    <message>
        <source>Rename or merge groups</source>
        <translation>重命名或合并分组</translation>
    </message>
    <message>
        <source>Merge the highlighted</source>
        <translation>合并所选的组</translation>
    </message>
    <message>
        <source>Groups that are given the same name become one.</source>
        <translation>名称相同的组将合并为一组。</translation>
    </message>
    <message>
        <source>rename groups</source>
        <translation>重命名分组</translation>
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
        <source>Style…</source>
        <translation>样式…</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>导出图形…</translation>
    </message>
    <message>
        <source>move a label</source>
        <translation>移动标签</translation>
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
        <source>Eigenvectors</source>
        <translation>特征向量</translation>
    </message>
    <message>
        <source>Each component&apos;s direction, at unit length.</source>
        <translation>各主成分的方向，长度为 1。</translation>
    </message>
    <message>
        <source>Correlations</source>
        <translation>相关性</translation>
    </message>
    <message>
        <source>Of each feature with each score.</source>
        <translation>各变量与各得分的相关系数。</translation>
    </message>
    <message>
        <source>Contributions</source>
        <translation>变量贡献率</translation>
    </message>
    <message>
        <source>Each feature&apos;s part of a component, in %.</source>
        <translation>各变量对主成分的贡献（%）。</translation>
    </message>
    <message>
        <source>The pattern matrix.</source>
        <translation>此为模式矩阵。</translation>
    </message>
    <message>
        <source>Correlations with scores</source>
        <translation>变量与得分的相关系数</translation>
    </message>
    <message>
        <source>With each score: r² of a numeric feature, and η² of a categorical one.</source>
        <translation>与各得分的关联：数值变量为 r²，分类变量为 η²。</translation>
    </message>
    <message>
        <source>Strength of links</source>
        <translation>关联强度</translation>
    </message>
    <message>
        <source>KMO</source>
        <translation>MSA</translation>
    </message>
    <message>
        <source>Communalities</source>
        <translation>公因子方差</translation>
    </message>
    <message>
        <source>The {n} of largest size among {total} features; the workbook has them all.</source>
        <translation>共 {total} 个变量，此处为绝对值最大的 {n} 个；完整结果见工作簿。</translation>
    </message>
    <message>
        <source>The features that load most on each component</source>
        <translation>各主成分上载荷最大的变量</translation>
    </message>
    <message>
        <source>Score coefficients</source>
        <translation>成分得分系数矩阵</translation>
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
        <source>Rotated</source>
        <translation>旋转后</translation>
    </message>
    <message>
        <source>Variance explained</source>
        <translation>总方差解释</translation>
    </message>
    <message>
        <source>Explained</source>
        <translation>贡献率</translation>
    </message>
    <message>
        <source>Both ask whether the features are related enough for PCA to summarise them.</source>
        <translation>两者都用于判断变量间的相关是否足以做主成分分析。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Hide below</source>
        <translation>隐藏绝对值小于</translation>
    </message>
    <message>
        <source>Click a heading to sort by size.</source>
        <translation>单击列标题可按绝对值排序。</translation>
    </message>
    <message>
        <source>hide small loadings</source>
        <translation>隐藏较小的载荷</translation>
    </message>
    <message>
        <source>Name it</source>
        <translation>主成分名称</translation>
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
        <source>Every component&apos;s equation, in full.</source>
        <translation>各主成分的完整表达式。</translation>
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
        <source>Order by similarity</source>
        <translation>按相似性排序</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原始空间</translation>
    </message>
    <message>
        <source>Subtract the mean spectrum</source>
        <translation>减去平均光谱</translation>
    </message>
    <message>
        <source>Two features instead of spectra</source>
        <translation>改看两个变量的散点图</translation>
    </message>
    <message>
        <source>Each line is a row. Drag across lines to select them.</source>
        <translation>每条线是一个样本。拖动划过曲线即可选中。</translation>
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
        <source>2-D</source>
        <translation>二维</translation>
    </message>
    <message>
        <source>3-D</source>
        <translation>三维</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>两两</translation>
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
        <translation>各样本的得分：同样的点，沿主成分方向观察。</translation>
    </message>
    <message>
        <source>Biplot arrows</source>
        <translation>双标图箭头</translation>
    </message>
    <message>
        <source>Group outlines</source>
        <translation>分组轮廓</translation>
    </message>
    <message>
        <source>Show in the large place</source>
        <translation>在大图位置显示</translation>
    </message>
    <message>
        <source>Group centroids</source>
        <translation>分组质心</translation>
    </message>
    <message>
        <source>R² and p of the groups</source>
        <translation>分组的 R² 和 p 值</translation>
    </message>
    <message>
        <source>Row labels</source>
        <translation>样本标签</translation>
    </message>
    <message>
        <source>Keep the components that explain more than an average feature does.</source>
        <translation>保留特征值大于平均特征值的主成分；标准化时即特征值大于 1。</translation>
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
        <source>Bars: eigenvalues. Orange: their running share and its target. Grey: noise level and mean.</source>
        <translation>柱形：特征值。橙线：累计贡献率及其目标。灰线：噪声水平和平均值。</translation>
    </message>
    <message>
        <source>Plain line</source>
        <translation>只画折线</translation>
    </message>
    <message>
        <source>{percent:.4g}%: {k}</source>
        <translation>{percent:.4g}%: {k}</translation>
    </message>
    <message>
        <source>Above mean: {k}</source>
        <translation>大于均值: {k}</translation>
    </message>
    <message>
        <source>Above 1: {k}</source>
        <translation>特征值&gt;1: {k}</translation>
    </message>
    <message>
        <source>Parallel: {k}</source>
        <translation>平行分析: {k}</translation>
    </message>
    <message>
        <source>Unticked columns</source>
        <translation>未勾选的列</translation>
    </message>
    <message>
        <source>Arrows instead of lines</source>
        <translation>用箭头代替曲线</translation>
    </message>
    <message>
        <source>The score plot&apos;s components along the axis. A peak marks a band that drives a component.</source>
        <translation>得分图中各主成分的载荷谱。峰所在的谱带对该主成分影响最大。</translation>
    </message>
    <message>
        <source>A feature&apos;s arrow points to where its high values lie among the scores.</source>
        <translation>变量的箭头指向得分图中该变量取值较高的一侧。</translation>
    </message>
    <message>
        <source>View of the scores</source>
        <translation>得分图的视图</translation>
    </message>
    <message>
        <source>Enlarge or restore</source>
        <translation>放大或还原</translation>
    </message>
    <message>
        <source>The limits of T² and Q are slow on so large a table: --json and the report have them.</source>
        <translation>数据表很大，计算 T² 和 Q 的控制限耗时较长；结果见 --json 或报告。</translation>
    </message>
    <message>
        <source>Hotelling&apos;s T² is a row&apos;s distance from the centre within the kept components, and Q is what they leave unexplained. The limits are {t2} for T² and {q} for Q.</source>
        <translation>Hotelling T² 是样本在主成分空间中到中心的距离，Q 是主成分未能解释的残差平方和。T² 的控制限为 {t2}，Q 的控制限为 {q}。</translation>
    </message>
    <message>
        <source>T² and Q of each row, with their limits</source>
        <translation>各样本的 T²、Q 及其控制限</translation>
    </message>
    <message>
        <source>The rows beyond a limit, furthest first</source>
        <translation>超出控制限的样本（按超出程度排序）</translation>
    </message>
    <message>
        <source>The new rows beside the fitted ones</source>
        <translation>新样本与建模样本的对比</translation>
    </message>
    <message>
        <source>Unusual rows</source>
        <translation>异常样本</translation>
    </message>
    <message>
        <source>The group described</source>
        <translation>所描述的组</translation>
    </message>
    <message>
        <source>Name this segment</source>
        <translation>为此类命名</translation>
    </message>
    <message>
        <source>The segment&apos;s name</source>
        <translation>类的名称</translation>
    </message>
    <message>
        <source>What sets it apart</source>
        <translation>主要特征</translation>
    </message>
    <message>
        <source>Selected rows</source>
        <translation>所选样本</translation>
    </message>
    <message>
        <source>Select some of the analysed rows to see what sets them apart.</source>
        <translation>选择一些已纳入分析的样本，即可查看其主要特征。</translation>
    </message>
    <message>
        <source>There are no groups to plot: choose a group column, or find segments.</source>
        <translation>没有可绘制的分组。请选择分组列，或进行聚类。</translation>
    </message>
    <message>
        <source>{name}: {n} {n:row|rows}, median {median}</source>
        <translation>{name}：{n} 个样本，中位数 {median}</translation>
    </message>
    <message>
        <source>The {n} largest of {all} groups</source>
        <translation>{all} 个组中最大的 {n} 个</translation>
    </message>
    <message>
        <source>The groups explain {share:.0%} of this component (η²).</source>
        <translation>组间差异解释了该主成分方差的 {share:.0%}（η²）</translation>
    </message>
    <message>
        <source>{own} vs {others}</source>
        <translation>{own} 对 {others}</translation>
    </message>
    <message>
        <source>The means of {n} {n:row|rows}, against those of the others.</source>
        <translation>这 {n} 个样本与其余样本的均值对比。</translation>
    </message>
    <message>
        <source>Grey is within chance.</source>
        <translation>灰色表示差异在随机波动范围内。</translation>
    </message>
    <message>
        <source>Standard deviations from the other rows</source>
        <translation>与其余样本之差（以标准差计）</translation>
    </message>
    <message>
        <source>The share of each component&apos;s variance that goes with the column.</source>
        <translation>各主成分的方差中可由该列解释的比例</translation>
    </message>
    <message>
        <source>The {n} most closely linked of {total} columns.</source>
        <translation>共 {total} 列，此处为关联最强的 {n} 列。</translation>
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
        <translation>逆向指标</translation>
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
        <translation>排名</translation>
    </message>
    <message>
        <source>Score words</source>
        <translation>为文字选项赋分</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反向计分</translation>
    </message>
    <message>
        <source>An answer with no score counts as missing.</source>
        <translation>未赋分的选项视为缺失。</translation>
    </message>
    <message>
        <source>Give at least two different scores.</source>
        <translation>请至少给出两个不同的分值。</translation>
    </message>
    <message>
        <source>score words</source>
        <translation>为文字选项赋分</translation>
    </message>
    <message>
        <source>In all {n} columns that have these answers</source>
        <translation>应用于选项相同的全部 {n} 列</translation>
    </message>
    <message>
        <source>{names}</source>
        <translation>{names}</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>主成分得分</translation>
    </message>
    <message>
        <source>Factor scores (SPSS)</source>
        <translation>因子得分（SPSS）</translation>
    </message>
    <message>
        <source>Scores by period</source>
        <translation>各期得分</translation>
    </message>
    <message>
        <source>Each row</source>
        <translation>各样本</translation>
    </message>
    <message>
        <source>Which way each feature counts</source>
        <translation>指标方向</translation>
    </message>
    <message>
        <source>Principal components weights the unrotated scores by their eigenvalues. Factor scores weights the rotated scores, each of variance 1, by their rotated variances.</source>
        <translation>“主成分得分”以特征值为权重，对未旋转的得分加权；“因子得分”以旋转后的方差为权重，对方差为 1 的旋转后得分加权。</translation>
    </message>
    <message>
        <source>Put the ranking in the report</source>
        <translation>把排名写入报告</translation>
    </message>
    <message>
        <source>Rank within</source>
        <translation>排名范围</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>全部样本</translation>
    </message>
    <message>
        <source>change the ranking</source>
        <translation>更改排名设置</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>得分排序</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>重构数据</translation>
    </message>
    <message>
        <source>There are no new rows to export: project a second file first.</source>
        <translation>没有可导出的新样本，请先投影另一个文件。</translation>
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
        <source>Score plot</source>
        <translation>得分图</translation>
    </message>
    <message>
        <source>Eigenvector plot</source>
        <translation>载荷图</translation>
    </message>
    <message>
        <source>3-D score plot</source>
        <translation>三维得分图</translation>
    </message>
    <message>
        <source>Scores in pairs</source>
        <translation>得分散点图矩阵</translation>
    </message>
    <message>
        <source>Spectra</source>
        <translation>光谱</translation>
    </message>
    <message>
        <source>Outlier plot</source>
        <translation>离群值诊断图</translation>
    </message>
    <message>
        <source>Correlation map</source>
        <translation>相关系数热图</translation>
    </message>
    <message>
        <source>Loading plot</source>
        <translation>载荷条形图</translation>
    </message>
    <message>
        <source>Scores by group</source>
        <translation>各组得分</translation>
    </message>
    <message>
        <source>Ranking plot</source>
        <translation>排名图</translation>
    </message>
    <message>
        <source>Ranking over time</source>
        <translation>得分趋势</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>A derivative cannot be undone, so these data cannot be rebuilt in their own units.</source>
        <translation>求导不可逆，无法按原始单位重构这些数据。</translation>
    </message>
    <message>
        <source>A correlation or covariance matrix has no rows to write: export the workbook or the report.</source>
        <translation>相关矩阵或协方差矩阵不含可写出的样本数据，请导出工作簿或报告。</translation>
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
        <translation>各变量均经 Z 标准化（均值为 0，方差为 1），即基于相关系数矩阵提取主成分。</translation>
    </message>
    <message>
        <source>Each feature was centred but not scaled, so the covariance matrix was analysed.</source>
        <translation>各变量只做中心化而未标准化，即基于协方差矩阵提取主成分。</translation>
    </message>
    <message>
        <source>Each feature was centred and divided by the square root of its standard deviation (Pareto scaling).</source>
        <translation>各变量中心化后除以其标准差的平方根（帕累托缩放）。</translation>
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
        <source>They were rotated by direct oblimin (delta 0) with Kaiser normalisation, which lets them correlate.</source>
        <translation>采用凯撒正态化直接斜交法（Direct Oblimin，δ = 0）进行旋转，允许成分之间相关。</translation>
    </message>
    <message>
        <source>Principal component analysis was carried out on {rows} observations (rows) of {n} features.</source>
        <translation>对 {rows} 个样本的 {n} 个变量进行主成分分析。</translation>
    </message>
    <message>
        <source>Principal component analysis was carried out on {rows} of the {total} observations (rows), with {n} features.</source>
        <translation>数据共有 {total} 个样本，其中 {rows} 个纳入主成分分析，变量共 {n} 个。</translation>
    </message>
    <message>
        <source>They form a panel, with a row for each {place} in each {period}; all periods were pooled.</source>
        <translation>数据为按 {place} 和 {period} 排列的面板数据，各期合并分析。</translation>
    </message>
    <message>
        <source>The features were chosen from {n}, as described below.</source>
        <translation>这些变量是从 {n} 个变量中筛选出来的，方法见下文。</translation>
    </message>
    <message>
        <source>The features run from {first} to {last}.</source>
        <translation>变量范围为 {first} 至 {last}。</translation>
    </message>
    <message>
        <source>The features were {names}.</source>
        <translation>所用变量为 {names}。</translation>
    </message>
    <message>
        <source>Principal component analysis was carried out on the correlation matrix of {n} features.</source>
        <translation>对 {n} 个变量的相关系数矩阵进行主成分分析。</translation>
    </message>
    <message>
        <source>Principal component analysis was carried out on a given matrix of {n} features.</source>
        <translation>对给定的 {n} 个变量的矩阵进行主成分分析。</translation>
    </message>
    <message>
        <source>The matrix came from {n} observations.</source>
        <translation>该矩阵的样本量为 {n}。</translation>
    </message>
    <message>
        <source>The number of observations behind it was not given.</source>
        <translation>该矩阵的样本量未给出。</translation>
    </message>
    <message>
        <source>As the rows themselves were not at hand, there are no scores.</source>
        <translation>由于没有原始样本数据，不计算得分。</translation>
    </message>
    <message>
        <source>Rows with too few values to be filled were left out (n = {n}).</source>
        <translation>有效值过少、无法填补的样本（{n} 个）未纳入分析。</translation>
    </message>
    <message>
        <source>The values were treated as {kind}.</source>
        <translation>各变量按{kind}处理。</translation>
    </message>
    <message>
        <source>The numeric features were standardised, and each category of {names} entered as a scaled indicator, which makes this a factor analysis of mixed data (FAMD).</source>
        <translation>数值变量经标准化，{names} 的各类别以加权的指示变量纳入，即混合数据因子分析（FAMD）。</translation>
    </message>
    <message>
        <source>Each category entered as a scaled indicator, which makes this a multiple correspondence analysis (MCA).</source>
        <translation>各类别以加权的指示变量纳入，即多重对应分析（MCA）。</translation>
    </message>
    <message>
        <source>The rows were weighted by “{name}”.</source>
        <translation>样本按“{name}”加权。</translation>
    </message>
    <message>
        <source>The {k} {k:component|components} kept explained {share:.2%} of the variance.</source>
        <translation>共提取 {k} 个主成分，累计方差贡献率为 {share:.2%}。</translation>
    </message>
    <message>
        <source>The software was PCA Desktop {version}.</source>
        <translation>分析软件为 PCA Desktop {version}。</translation>
    </message>
    <message>
        <source>The spectra</source>
        <translation>光谱图</translation>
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
        <source>Constant or empty features were left out (n = {n}).</source>
        <translation>取值恒定或没有数值的 {n} 个变量未纳入分析。</translation>
    </message>
    <message>
        <source>Constant or empty features were left out ({names}).</source>
        <translation>取值恒定或没有数值的变量（{names}）未纳入分析。</translation>
    </message>
    <message>
        <source>Rows with no weight were left out (n = {n}).</source>
        <translation>没有权重的 {n} 个样本未纳入分析。</translation>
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
        <source>Rows with missing values were left out (n = {n}).</source>
        <translation>含缺失值的 {n} 个样本未纳入分析。</translation>
    </message>
    <message>
        <source>Flat or empty rows, which could not be transformed, were left out (n = {n}).</source>
        <translation>取值恒定或为空的 {n} 个样本无法变换，未纳入分析。</translation>
    </message>
    <message>
        <source>Values below a detection limit (n = {n}) were set to half of that limit or, where it was not stated, to half of the feature&apos;s minimum.</source>
        <translation>低于检出限的 {n} 个值以检出限的一半代替；未注明检出限的，以该变量最小值的一半代替。</translation>
    </message>
    <message>
        <source>regularised iterative PCA with {k} {k:component|components}</source>
        <translation>正则化迭代 PCA（{k} 个主成分）</translation>
    </message>
    <message>
        <source>Missing values (n = {n}, {share:.3g}% of all) were filled using {method}.</source>
        <translation>{n} 个缺失值（占全部数据的 {share:.3g}%）以{method}填补。</translation>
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
        <source>Each row was normalised by the standard normal variate (SNV) transform.</source>
        <translation>对各样本做标准正态变量（SNV）变换。</translation>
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
        <source>Bold: {size:g} or more in size.</source>
        <translation>加粗表示绝对值不小于 {size:g}。</translation>
    </message>
    <message>
        <source>Table {n}. {title}</source>
        <translation>表 {n}&#x3000;{title}</translation>
    </message>
    <message>
        <source>Table {n} (continued). {title}</source>
        <translation>续表 {n}&#x3000;{title}</translation>
    </message>
    <message>
        <source>Note. {note}</source>
        <translation>注：{note}</translation>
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
        <source>Data: {name}</source>
        <translation>数据：{name}</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>数据与方法</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Each component&apos;s score is weighted by its share of the kept eigenvalues.</source>
        <translation>以各主成分的特征值占所提取特征值之和的比例为权重，对得分加权求和。</translation>
    </message>
    <message>
        <source>{symbols} are the scores before any rotation, each with its eigenvalue as its variance.</source>
        <translation>{symbols} 为未经旋转的主成分得分，其方差等于各自的特征值。</translation>
    </message>
    <message>
        <source>Each rotated component&apos;s score is weighted by its share of the rotated variances.</source>
        <translation>以各成分旋转后的方差占其总和的比例为权重，对得分加权求和。</translation>
    </message>
    <message>
        <source>{symbols} are the rotated scores, each scaled to variance 1.</source>
        <translation>{symbols} 为旋转后的因子得分，方差均为 1。</translation>
    </message>
    <message>
        <source>{symbols} are the scores, each scaled to variance 1; they were not rotated.</source>
        <translation>{symbols} 为未经旋转的因子得分，方差均为 1。</translation>
    </message>
    <message>
        <source>The composite score F is the {method}.</source>
        <translation>以{method}作为评价得分 F。</translation>
    </message>
    <message>
        <source>Each is turned so that it rises as the features get better.</source>
        <translation>各得分的符号已调整为指标越好、得分越高。</translation>
    </message>
    <message>
        <source>A component that falls as the features get better is subtracted: here {names}.</source>
        <translation>{names} 随指标变好而降低，故在式中取负号。</translation>
    </message>
    <message>
        <source>Lower is better for {names}, and higher for all other features.</source>
        <translation>{names} 为逆向指标，其余均为正向指标。</translation>
    </message>
    <message>
        <source>Higher is taken as better for every feature.</source>
        <translation>所有变量均视为正向指标。</translation>
    </message>
    <message>
        <source>On average over the {n} periods, the highest scores are those of {names}, and the lowest that of {last}.</source>
        <translation>从 {n} 期的平均得分看，{names} 位居前列，{last} 最低。</translation>
    </message>
    <message>
        <source>The highest scores are those of {names}, and the lowest that of {last}.</source>
        <translation>从综合得分看，{names} 位居前列，{last} 最低。</translation>
    </message>
    <message>
        <source>The rows with the highest composite scores</source>
        <translation>综合得分最高的样本</translation>
    </message>
    <message>
        <source>Composite scores over time</source>
        <translation>综合得分的变化趋势</translation>
    </message>
    <message>
        <source>Composite score and ranking</source>
        <translation>综合得分与排名</translation>
    </message>
    <message>
        <source>Flat or empty</source>
        <translation>取值恒定或为空</translation>
    </message>
    <message>
        <source>No weight</source>
        <translation>没有权重</translation>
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
        <source>There are no scores to write a script for. {reason}</source>
        <translation>没有得分，无法生成脚本。{reason}</translation>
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
        <source>A category held by a share q of the rows gets the variance 1 − q.</source>
        <translation>样本占比为 q 的类别，其方差为 1 − q。</translation>
    </message>
    <message>
        <source>PCA() takes no weights, so it gets each weighted row and its mirror image.</source>
        <translation>PCA() 不接受权重，因此传入加权后的各行及其镜像。</translation>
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
        <source>The {method} rotation that was found for these data.</source>
        <translation>由这些数据求得的 {method} 旋转。</translation>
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
        <source>The components are correlated, so these shares overlap and cannot be added up.</source>
        <translation>各成分彼此相关，方差贡献率有重叠，不能相加。</translation>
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
        <source>The number of components was decided by parallel analysis, in which {n} {n:eigenvalue|eigenvalues} exceeded the 95th percentile of those of random data.</source>
        <translation>主成分个数由平行分析确定：有 {n} 个特征值大于随机数据相应特征值的第 95 百分位数。</translation>
    </message>
    <message>
        <source>The rule was to keep the fewest components that explain at least {target:g}% of the variance.</source>
        <translation>按累计方差贡献率不低于 {target:g}% 的原则确定主成分个数。</translation>
    </message>
    <message>
        <source>The number of components was set to {k}.</source>
        <translation>主成分个数指定为 {k}。</translation>
    </message>
    <message>
        <source>Two were kept all the same, so that the results can be drawn in a plane.</source>
        <translation>为便于在平面上作图，仍保留两个主成分。</translation>
    </message>
    <message>
        <source>The first component explains {share:.2%} of the variance.</source>
        <translation>第一主成分的方差贡献率为 {share:.2%}。</translation>
    </message>
    <message>
        <source>The first {k} components together explain {share:.2%} of the variance.</source>
        <translation>前 {k} 个主成分的累计方差贡献率为 {share:.2%}。</translation>
    </message>
    <message>
        <source>There {n:is|are} {n} {n:eigenvalue|eigenvalues} above 1.</source>
        <translation>大于 1 的特征值有 {n} 个。</translation>
    </message>
    <message>
        <source>Parallel analysis would keep {n}.</source>
        <translation>平行分析建议保留 {n} 个主成分。</translation>
    </message>
    <message>
        <source>Number of components</source>
        <translation>主成分的提取</translation>
    </message>
    <message>
        <source>Before rotation.</source>
        <translation>未经旋转。</translation>
    </message>
    <message>
        <source>A loading is an eigenvector entry times the square root of its eigenvalue.</source>
        <translation>载荷等于特征向量的元素乘以相应特征值的平方根。</translation>
    </message>
    <message>
        <source>Varimax with Kaiser normalisation.</source>
        <translation>采用凯撒正态化最大方差法旋转。</translation>
    </message>
    <message>
        <source>Rotated loadings</source>
        <translation>旋转后的成分矩阵</translation>
    </message>
    <message>
        <source>Component correlations</source>
        <translation>成分相关系数矩阵</translation>
    </message>
    <message>
        <source>{component} has large positive loadings for {high}, and large negative ones for {low}.</source>
        <translation>{component} 在 {high} 上有较大的正载荷，在 {low} 上有较大的负载荷。</translation>
    </message>
    <message>
        <source>{component} has large positive loadings for {high}.</source>
        <translation>{component} 在 {high} 上有较大的正载荷。</translation>
    </message>
    <message>
        <source>{component} has large negative loadings for {low}.</source>
        <translation>{component} 在 {low} 上有较大的负载荷。</translation>
    </message>
    <message>
        <source>The communalities run from {low:.3f} to {high:.3f}.</source>
        <translation>各变量的公因子方差介于 {low:.3f} 和 {high:.3f} 之间。</translation>
    </message>
    <message>
        <source>They are below 0.4 for {names}, which the components represent poorly.</source>
        <translation>其中 {names} 低于 0.4，未能被主成分充分反映。</translation>
    </message>
    <message>
        <source>After rotation, each component rests on fewer features.</source>
        <translation>旋转后，各成分的载荷集中在较少的变量上。</translation>
    </message>
    <message>
        <source>Loadings of the features</source>
        <translation>载荷图</translation>
    </message>
    <message>
        <source>The table lists the features with the largest loadings, which do most to make each component.</source>
        <translation>表中列出载荷绝对值最大的变量，它们对各主成分的贡献最大。</translation>
    </message>
    <message>
        <source>Loadings of {component} along the spectrum</source>
        <translation>{component} 的载荷谱</translation>
    </message>
    <message>
        <source>{component} has its strongest {n:band|bands} at {bands}.</source>
        <translation>{component} 最强的 {n} 个谱带位于 {bands}。</translation>
    </message>
    <message>
        <source>Component loadings</source>
        <translation>主成分载荷</translation>
    </message>
    <message>
        <source>They turn the centred and scaled features into scores of variance 1.</source>
        <translation>标准化后的变量乘以这些系数，即得方差为 1 的得分。</translation>
    </message>
    <message>
        <source>A communality is the share of a feature&apos;s variance that the kept components hold.</source>
        <translation>公因子方差是变量的方差中被所提取主成分解释的比例。</translation>
    </message>
    <message>
        <source>KMO and Bartlett&apos;s test</source>
        <translation>KMO 和巴特利特球形检验</translation>
    </message>
    <message>
        <source>KMO and Bartlett&apos;s test are not defined, because they need more rows than features.</source>
        <translation>样本数不多于变量数，无法进行 KMO 和巴特利特球形检验。</translation>
    </message>
    <message>
        <source>KMO and Bartlett&apos;s test are slow on {n} features, and are left out here: the workbook and pca-batch --json have them.</source>
        <translation>变量多达 {n} 个，KMO 和巴特利特球形检验耗时较长，此处从略；结果见工作簿或 pca-batch --json。</translation>
    </message>
    <message>
        <source>KMO and Bartlett&apos;s test are not defined, because the correlation matrix is singular: some feature repeats another, or can be calculated from the others.</source>
        <translation>相关矩阵奇异（有变量与其他变量重复，或可由其他变量算出），无法进行 KMO 和巴特利特球形检验。</translation>
    </message>
    <message>
        <source>Bartlett&apos;s χ²</source>
        <translation>近似卡方</translation>
    </message>
    <message>
        <source>Degrees of freedom</source>
        <translation>自由度</translation>
    </message>
    <message>
        <source>Bartlett&apos;s test needs the sample size.</source>
        <translation>巴特利特球形检验需要样本量。</translation>
    </message>
    <message>
        <source>Bartlett&apos;s test: χ² {chi2:.1f}, df {df}, {p}.</source>
        <translation>巴特利特球形检验：χ² = {chi2:.1f}，df = {df}，{p}。</translation>
    </message>
    <message>
        <source>KMO {kmo:.3f} (0.6 or more is adequate).</source>
        <translation>KMO = {kmo:.3f}（一般要求不低于 0.6）。</translation>
    </message>
    <message>
        <source>Of the features as analysed.</source>
        <translation>按预处理后的变量计算。</translation>
    </message>
    <message>
        <source>Correlation matrix</source>
        <translation>相关系数矩阵</translation>
    </message>
    <message>
        <source>Of the {total} {total:pair|pairs} of features, {n} {n:has|have} a correlation of 0.3 or more in size. The strongest is between {names} (r = {r}).</source>
        <translation>在 {total} 对变量中，有 {n} 对的相关系数绝对值不小于 0.3，其中 {names} 的相关性最强（r = {r}）。</translation>
    </message>
    <message>
        <source>KMO is {kmo:.3f}, which reaches the usual minimum of 0.6.</source>
        <translation>KMO 值为 {kmo:.3f}，达到 0.6 的常用标准。</translation>
    </message>
    <message>
        <source>KMO is {kmo:.3f}, which is below the usual minimum of 0.6.</source>
        <translation>KMO 值为 {kmo:.3f}，低于 0.6 的常用标准。</translation>
    </message>
    <message>
        <source>Bartlett&apos;s test of sphericity shows that the features are correlated (χ² = {chi2:.3f}, df = {df}, {p}).</source>
        <translation>巴特利特球形检验结果显著（χ² = {chi2:.3f}，df = {df}，{p}），表明变量之间存在相关性。</translation>
    </message>
    <message>
        <source>Bartlett&apos;s test of sphericity does not show that the features are correlated (χ² = {chi2:.3f}, df = {df}, {p}).</source>
        <translation>巴特利特球形检验结果不显著（χ² = {chi2:.3f}，df = {df}，{p}），不能认为变量之间存在相关性。</translation>
    </message>
    <message>
        <source>The data are therefore suitable for principal component analysis.</source>
        <translation>因此，数据适合做主成分分析。</translation>
    </message>
    <message>
        <source>The feature&apos;s own KMO is below 0.5 for {names}.</source>
        <translation>{names} 的取样适切性量数（MSA）低于 0.5。</translation>
    </message>
    <message>
        <source>Correlations between the features</source>
        <translation>变量间的相关系数</translation>
    </message>
    <message>
        <source>Suitability of the data</source>
        <translation>适用性检验</translation>
    </message>
    <message>
        <source>Ranks count within each value of “{name}”.</source>
        <translation>在“{name}”的每个取值内分别排名。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Each weight is the component&apos;s part of their sum, {total:.3f}.</source>
        <translation>权重为各成分的方差占其总和（{total:.3f}）的比例。</translation>
    </message>
    <message>
        <source>A component that neither rises nor falls as the features get better has none.</source>
        <translation>不随指标优劣而升降的成分不赋权重。</translation>
    </message>
    <message>
        <source>Weights of the components</source>
        <translation>各成分的权重</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>正向指标</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>指标方向</translation>
    </message>
    <message>
        <source>A net weight is the coefficient of the centred and scaled feature in F.</source>
        <translation>净权重是标准化后的变量在综合得分 F 中的系数。</translation>
    </message>
    <message>
        <source>Ranking weights</source>
        <translation>各指标的权重</translation>
    </message>
    <message>
        <source>In order of the mean. One model covers all periods, so their scores can be compared.</source>
        <translation>按均值排序。各期数据共用一个模型，得分可以跨期比较。</translation>
    </message>
    <message>
        <source>Composite scores by period</source>
        <translation>各期综合得分</translation>
    </message>
    <message>
        <source>Ranks by period</source>
        <translation>各期排名</translation>
    </message>
    <message>
        <source>Ranks count within each period.</source>
        <translation>每期分别排名。</translation>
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
        <source>“{name}”</source>
        <translation>“{name}”</translation>
    </message>
    <message>
        <source>A high score means more of {high}, and less of {low}.</source>
        <translation>得分越高，{high} 越高，{low} 越低。</translation>
    </message>
    <message>
        <source>A high score means more of {high}.</source>
        <translation>得分越高，{high} 越高。</translation>
    </message>
    <message>
        <source>A high score means less of {low}.</source>
        <translation>得分越高，{low} 越低。</translation>
    </message>
    <message>
        <source>Sorted by component. Loadings under {least:g}, once standardised, are hidden.</source>
        <translation>按成分排序；标准化载荷的绝对值小于 {least:g} 的不显示。</translation>
    </message>
    <message>
        <source>Sorted loadings</source>
        <translation>排序后的成分矩阵</translation>
    </message>
    <message>
        <source>No component has two items, so there is no scale.</source>
        <translation>没有哪个成分包含两个及以上的题项，无法构成量表。</translation>
    </message>
    <message>
        <source>{alpha:.2f} for {name}</source>
        <translation>{name} 为 {alpha:.2f}</translation>
    </message>
    <message>
        <source>Taking each component&apos;s items as a scale, Cronbach&apos;s α is {alphas}.</source>
        <translation>把每个成分的题项视为一个分量表，其 Cronbach&apos;s α 系数如下：{alphas}。</translation>
    </message>
    <message>
        <source>It is under the usual minimum of 0.7 for {names}.</source>
        <translation>其中 {names} 低于 0.7 的常用标准。</translation>
    </message>
    <message>
        <source>Every scale reaches the usual minimum of 0.7.</source>
        <translation>各分量表均达到 0.7 的常用标准。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>分量表</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>题项数</translation>
    </message>
    <message>
        <source>Reversed</source>
        <translation>反向计分</translation>
    </message>
    <message>
        <source>Cronbach&apos;s α</source>
        <translation>Cronbach&apos;s α</translation>
    </message>
    <message>
        <source>A feature is an item of the component on which it loads most, if by {least:g} or more, and is reversed if it loads negatively.</source>
        <translation>每个变量归入其载荷绝对值最大（且不小于 {least:g}）的成分；载荷为负的反向计分。</translation>
    </message>
    <message>
        <source>α uses the row weights, over the rows that answered all of the scale&apos;s items.</source>
        <translation>α 系数按答完该分量表全部题项的样本加权计算。</translation>
    </message>
    <message>
        <source>α is over the rows that answered all of the scale&apos;s items.</source>
        <translation>α 系数按答完该分量表全部题项的样本计算。</translation>
    </message>
    <message>
        <source>Scale reliability</source>
        <translation>信度分析</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>题项</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Item–total r</source>
        <translation>校正的题总相关</translation>
    </message>
    <message>
        <source>α if dropped</source>
        <translation>删除该项后的 α</translation>
    </message>
    <message>
        <source>The item–total r is with the sum of the scale&apos;s other items.</source>
        <translation>校正的题总相关是该题项与同一分量表其余题项总分的相关系数。</translation>
    </message>
    <message>
        <source>In no scale: {names}.</source>
        <translation>未归入任何分量表的题项：{names}。</translation>
    </message>
    <message>
        <source>Scale items</source>
        <translation>题项分析</translation>
    </message>
    <message>
        <source>Rows used</source>
        <translation>纳入的样本数</translation>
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
        <source>Hidden columns and rows</source>
        <translation>隐藏的行和列</translation>
    </message>
    <message>
        <source>{n} features left out by a transform; the workbook names them</source>
        <translation>预处理筛除了 {n} 个变量，名单见工作簿</translation>
    </message>
    <message>
        <source>left out by a transform: {names}</source>
        <translation>预处理筛除的变量：{names}</translation>
    </message>
    <message>
        <source>left out by a transform</source>
        <translation>被预处理筛除</translation>
    </message>
    <message>
        <source>left out as constant</source>
        <translation>因取值恒定而未纳入</translation>
    </message>
    <message>
        <source>left out as empty</source>
        <translation>因没有数值而未纳入</translation>
    </message>
    <message>
        <source>the row weights</source>
        <translation>个案权重</translation>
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
        <source>Row weights</source>
        <translation>个案权重</translation>
    </message>
    <message>
        <source>Used only to group the rows: {names}.</source>
        <translation>仅用于分组的列：{names}。</translation>
    </message>
    <message>
        <source>The workbook names them all.</source>
        <translation>完整名单见工作簿。</translation>
    </message>
    <message>
        <source>In “{name}”: {what}</source>
        <translation>读取“{name}”时：{what}</translation>
    </message>
    <message>
        <source>The rows are named by “{name}”.</source>
        <translation>样本以“{name}”命名。</translation>
    </message>
    <message>
        <source>Notes on the data</source>
        <translation>数据说明</translation>
    </message>
    <message>
        <source>The first {n} components, of {total}.</source>
        <translation>共 {total} 个成分，此处为前 {n} 个。</translation>
    </message>
    <message>
        <source>The features are left out here, as Excel has too few columns: CSV or Parquet holds them.</source>
        <translation>Excel 的列数不够，此处略去了各变量；可导出为 CSV 或 Parquet。</translation>
    </message>
    <message>
        <source>An Excel sheet holds at most {rows} rows and {columns} columns, too few for this table: export it as CSV or Parquet.</source>
        <translation>Excel 工作表最多 {rows} 行、{columns} 列，容纳不下此表。请导出为 CSV 或 Parquet。</translation>
    </message>
    <message>
        <source>Groups, segments and scales</source>
        <translation>分组、聚类与量表</translation>
    </message>
    <message>
        <source>Test whether this column&apos;s groups differ.</source>
        <translation>检验此列的各组之间是否有差异。</translation>
    </message>
    <message>
        <source>Find this many segments, or the suggested number, on the kept components.</source>
        <translation>按保留的主成分聚类，类数可指定，也可采用建议值。</translation>
    </message>
    <message>
        <source>* Name a segment.</source>
        <translation>* 为某一类命名。</translation>
    </message>
    <message>
        <source>The component of the groups plot.</source>
        <translation>分组得分图所用的主成分。</translation>
    </message>
    <message>
        <source>The sorted loadings hide smaller ones. By default 0.3.</source>
        <translation>排序后的成分矩阵隐藏绝对值小于此值的载荷，默认为 0.3。</translation>
    </message>
    <message>
        <source>{reason}</source>
        <translation>{reason}</translation>
    </message>
    <message>
        <source>There is no segment {n} to name: see --clusters.</source>
        <translation>没有第 {n} 类可供命名，请参阅 --clusters。</translation>
    </message>
    <message>
        <source>Ranking and report</source>
        <translation>排名与报告</translation>
    </message>
    <message>
        <source>Rank the rows by this composite score.</source>
        <translation>按此种综合得分为样本排名。</translation>
    </message>
    <message>
        <source>Count the ranks within each of this column&apos;s values.</source>
        <translation>在此列的每个取值内分别排名。</translation>
    </message>
    <message>
        <source>* Put this section in the report and the summary: {names}.</source>
        <translation>* 在报告和摘要中加入此章节：{names}。</translation>
    </message>
    <message>
        <source>* Leave this section out.</source>
        <translation>* 略去此章节。</translation>
    </message>
    <message>
        <source>There is no section “{name}”: choose from {names}.</source>
        <translation>没有名为“{name}”的章节，可选：{names}。</translation>
    </message>
    <message>
        <source>The first {n} columns, of {total}.</source>
        <translation>共 {total} 列，此处列出前 {n} 列。</translation>
    </message>
    <message>
        <source>In {names}, an empty cell counts as a category of its own, NA.</source>
        <translation>{names} 中的空单元格单独算作一个类别（NA）。</translation>
    </message>
    <message>
        <source>Rare categories, with under 2% of the rows, were kept, and can make a component of their own: {names}.</source>
        <translation>以下类别的样本不足 2%，仍予保留，但可能单独形成一个主成分：{names}。</translation>
    </message>
    <message>
        <source>In {n} new {n:row|rows}, “{name}” has a category that the model never saw ({names}). It counts as the average of the known ones.</source>
        <translation>有 {n} 个新样本的“{name}”属于模型中没有的类别（{names}），按已知类别的平均水平处理。</translation>
    </message>
    <message>
        <source>Treat as counts</source>
        <translation>按计数数据处理</translation>
    </message>
    <message>
        <source>Treat as intensities</source>
        <translation>按强度数据处理</translation>
    </message>
    <message>
        <source>{component} follows the rows&apos; totals (r = {r:.2f}), so it shows their overall level.</source>
        <translation>{component} 与各样本的总和高度相关（r = {r:.2f}），反映的是总体水平。</translation>
    </message>
    <message>
        <source>{component} follows the rows&apos; totals (r = {r:.2f}). It shows how much of each sample was measured, rather than how the samples differ.</source>
        <translation>{component} 与各样本的总和高度相关（r = {r:.2f}），反映的是各样本测了多少量，而不是样本之间的差异。</translation>
    </message>
    <message>
        <source>{component} follows the rows&apos; totals (r = {r:.2f}) even after scaling. Weak samples miss their rarer features, so check whether it shows more than that.</source>
        <translation>归一化之后，{component} 仍与各样本的总和相关（r = {r:.2f}）。总量低的样本测不到稀有的变量，请检查该主成分是否只反映了这一点。</translation>
    </message>
    <message>
        <source>{rows} {n:has|have} a total of {factors} times the usual one. Check for a failed, blank or overloaded sample.</source>
        <translation>{rows} 的总和是通常水平的 {factors} 倍。请检查是否为测量失败、空白或过载的样本。</translation>
    </message>
    <message>
        <source>{n:Row|Rows} {rows} {n:is|are} far lower than the others in nearly every feature. Check for a diluted sample, another unit, or one answer given throughout.</source>
        <translation>样本 {rows} 几乎在所有变量上都远低于其他样本。请检查是否被稀释、单位不同，或每题都选了同一答案。</translation>
    </message>
    <message>
        <source>{n:Row|Rows} {rows} {n:is|are} far higher than the others in nearly every feature. Check for a total, another unit, or one answer given throughout.</source>
        <translation>样本 {rows} 几乎在所有变量上都远高于其他样本。请检查是否为合计行、单位不同，或每题都选了同一答案。</translation>
    </message>
    <message>
        <source>“{name}” has fewer than two groups among the rows analysed.</source>
        <translation>在纳入分析的样本中，“{name}”不足两组。</translation>
    </message>
    <message>
        <source>“{name}” has {n} different values in {rows} rows, which is too many groups to compare.</source>
        <translation>“{name}”在 {rows} 个样本中有 {n} 个不同取值，组数太多，无法比较。</translation>
    </message>
    <message>
        <source>There is no p-value, because these groups were found in the same data.</source>
        <translation>这些组是由同一批数据聚类得到的，因此不给出 p 值。</translation>
    </message>
    <message>
        <source>There is no p-value, because “{name}” is itself one of the features.</source>
        <translation>“{name}”本身就是参与分析的变量，因此不给出 p 值。</translation>
    </message>
    <message>
        <source>There is no p-value, because the effect of “{name}” was removed from the data.</source>
        <translation>“{name}”的效应已从数据中去除，因此不给出 p 值。</translation>
    </message>
    <message>
        <source>There is no composite score: no kept component rises as the features get better, as happens when each row has been scaled to the same mean or total.</source>
        <translation>无法计算综合得分：保留的主成分都不随指标变好而升高。各样本已归一化到相同的均值或总和时，就会如此。</translation>
    </message>
    <message>
        <source>principal component composite</source>
        <translation>主成分综合得分</translation>
    </message>
    <message>
        <source>factor score composite</source>
        <translation>因子综合得分</translation>
    </message>
    <message>
        <source>Counts, intensities and spectra are no better for being higher, so this ranking has no meaning.</source>
        <translation>计数、强度和光谱数据并非越大越好，这一排名没有意义。</translation>
    </message>
    <message>
        <source>The first component sets some features against others, so neither of its ends is better. The ranking means little unless every feature in which lower is better is marked.</source>
        <translation>第一主成分上的载荷有正有负，两端并无优劣之分。除非已标出全部逆向指标，否则排名意义不大。</translation>
    </message>
    <message>
        <source>The features are not standardised, so those that spread most decide the ranking.</source>
        <translation>变量未经标准化，排名由离散程度最大的变量决定。</translation>
    </message>
    <message>
        <source>The kept components hold only {share:.1%} of the variance, so the ranking ignores most of the data.</source>
        <translation>保留的主成分累计方差贡献率只有 {share:.1%}，排名忽略了数据中的大部分信息。</translation>
    </message>
    <message>
        <source>The net weight goes against the direction marked for {names}: a worse value raises the score.</source>
        <translation>{names} 的净权重与指标方向相反：取值越差，得分反而越高。</translation>
    </message>
    <message>
        <source>The {method} puts another row first in {names}.</source>
        <translation>若改用{method}，{names} 的第一名将会改变。</translation>
    </message>
    <message>
        <source>The {method} has other leaders: in order, {names}.</source>
        <translation>若改用{method}，前几名会有所不同，依次为 {names}。</translation>
    </message>
    <message>
        <source>Not defined for a correlation or covariance matrix, which has no rows.</source>
        <translation>相关矩阵或协方差矩阵不含样本数据，此项无定义。</translation>
    </message>
    <message>
        <source>Not defined with categorical features.</source>
        <translation>含分类变量时，此项无定义。</translation>
    </message>
    <message>
        <source>Not defined with row weights.</source>
        <translation>个案加权时，此项无定义。</translation>
    </message>
    <message>
        <source>“{name}” has {n} different values in {rows} rows, so it names rows rather than sorts them: untick it, or merge its values.</source>
        <translation>“{name}”在 {rows} 个样本中有 {n} 个不同取值，更像名称而不是类别。请取消勾选，或合并其取值。</translation>
    </message>
    <message>
        <source>A correlation or covariance matrix has no rows to transform, weight or take a range of.</source>
        <translation>相关矩阵或协方差矩阵不含样本数据，无法变换、加权或计算极差。</translation>
    </message>
    <message>
        <source>This matrix has a gap, or a variance that is not positive: untick that feature.</source>
        <translation>此矩阵中有缺失值或不为正的方差，请取消勾选相应的变量。</translation>
    </message>
    <message>
        <source>No data can have these correlations all at once: check the matrix for a typing error.</source>
        <translation>这些相关系数不可能同时成立，请检查矩阵是否录入有误。</translation>
    </message>
    <message>
        <source>Weights must be numbers of 0 or more, which is not so for “{name}”.</source>
        <translation>权重必须是不小于 0 的数值，但“{name}”不满足。</translation>
    </message>
    <message>
        <source>The groups of “{group}” coincide with the batches of “{batch}”, so no method can tell their effects apart.</source>
        <translation>“{group}”的分组与“{batch}”的批次完全重合，任何方法都无法区分两者的效应。</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>删除此步骤</translation>
    </message>
    <message>
        <source>“{batch}” removed</source>
        <translation>去除“{batch}”效应</translation>
    </message>
    <message>
        <source>The mean differences between the batches of “{batch}” were removed.</source>
        <translation>去除了“{batch}”各批次之间的均值差异。</translation>
    </message>
    <message>
        <source>The effect of “{batch}” was removed by a linear model that protected the groups of “{group}”.</source>
        <translation>用线性模型去除了“{batch}”的批次效应，同时保留“{group}”的组间差异。</translation>
    </message>
    <message>
        <source>{n} most variable</source>
        <translation>取方差最大的 {n} 个</translation>
    </message>
    <message>
        <source>Only the most variable features were kept, at most {n}.</source>
        <translation>只保留方差最大的变量，至多 {n} 个。</translation>
    </message>
    <message>
        <source>A Savitzky–Golay window of {window} points needs more neighbouring features than that.</source>
        <translation>Savitzky–Golay 窗口宽 {window} 点，相邻变量的个数必须多于此数。</translation>
    </message>
    <message>
        <source>derivative {n}</source>
        <translation>{n} 阶导数</translation>
    </message>
    <message>
        <source>smoothed</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Derivative {n} was taken by a Savitzky–Golay filter ({window} points, order {order}).</source>
        <translation>用 Savitzky–Golay 滤波（窗口 {window} 点，{order} 次多项式）求 {n} 阶导数。</translation>
    </message>
    <message>
        <source>Each row was smoothed by a Savitzky–Golay filter ({window} points, order {order}).</source>
        <translation>用 Savitzky–Golay 滤波（窗口 {window} 点，{order} 次多项式）对各样本做平滑。</translation>
    </message>
    <message>
        <source>A correlation or covariance matrix has no rows, so there are no points to plot.</source>
        <translation>相关矩阵或协方差矩阵不含样本数据，没有可绘制的点。</translation>
    </message>
    <message>
        <source>95% data ellipsoid (normal)</source>
        <translation>95% 数据椭球（正态）</translation>
    </message>
    <message>
        <source>95% confidence ellipsoid of the mean</source>
        <translation>均值的 95% 置信椭球</translation>
    </message>
    <message>
        <source>{n} of {all} categories are named</source>
        <translation>已标注 {all} 个类别中的 {n} 个</translation>
    </message>
    <message>
        <source>{n} of {all} features are named</source>
        <translation>共 {all} 个变量，标注了 {n} 个</translation>
    </message>
    <message>
        <source>There are no rows of numbers to prepare.</source>
        <translation>没有可供预处理的样本数据。</translation>
    </message>
    <message>
        <source>Each box is a feature</source>
        <translation>每个箱体是一个变量</translation>
    </message>
    <message>
        <source>Each box is a row</source>
        <translation>每个箱体是一个样本</translation>
    </message>
    <message>
        <source>{n} of {total} rows</source>
        <translation>{total} 个样本中的 {n} 个</translation>
    </message>
    <message>
        <source>Loadings × {factor:.10g}</source>
        <translation>载荷 × {factor:.10g}</translation>
    </message>
    <message>
        <source>Category mean</source>
        <translation>类别均值</translation>
    </message>
    <message>
        <source>This plot needs three components or more. Keep more components to see it.</source>
        <translation>此图至少需要三个主成分，请增加主成分个数。</translation>
    </message>
    <message>
        <source>The rows are not spectra. To draw them as lines, set the kind of data to spectra.</source>
        <translation>当前数据不是光谱。如需画成曲线，请把数据类型设为光谱。</translation>
    </message>
    <message>
        <source>No column along the spectral axis is ticked.</source>
        <translation>没有勾选光谱轴上的任何一列。</translation>
    </message>
    <message>
        <source>minus the mean</source>
        <translation>减去均值</translation>
    </message>
    <message>
        <source>Signal ({steps})</source>
        <translation>信号（{steps}）</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>{n} spectra; {count} regions left out</source>
        <translation>{n} 条光谱；剔除了 {count} 个波段</translation>
    </message>
    <message>
        <source>{n} spectra; left out: {regions}</source>
        <translation>{n} 条光谱；已剔除 {regions}</translation>
    </message>
    <message>
        <source>{n} spectra</source>
        <translation>{n} 条光谱</translation>
    </message>
    <message>
        <source>A random {n} of the rows are drawn</source>
        <translation>随机绘制了 {n} 个样本</translation>
    </message>
    <message>
        <source>No room for {n} {n:name|names}</source>
        <translation>另有 {n} 个名称因空间不足未显示</translation>
    </message>
    <message>
        <source>row weights from {name}</source>
        <translation>按 {name} 加权</translation>
    </message>
    <message>
        <source>Turned off, because a column is gone: {names}.</source>
        <translation>因所需的列已不存在，以下设置已关闭：{names}。</translation>
    </message>
    <message>
        <source>This no longer applies to the table, and was given up: {edit}.</source>
        <translation>以下编辑不再适用于此表，已取消：{edit}。</translation>
    </message>
    <message>
        <source>{edit}: {n} {n:row is|rows are} gone or can no longer be told apart.</source>
        <translation>{edit}：有 {n} 行已不存在或无法辨认。</translation>
    </message>
    <message>
        <source>“{name}” is a web page (HTML) or XML with no table in it. Open it in Excel and save it as xlsx.</source>
        <translation>“{name}”是不含表格的网页（HTML）或 XML，请用 Excel 打开并另存为 xlsx。</translation>
    </message>
    <message>
        <source>The data frame is empty.</source>
        <translation>数据框是空的。</translation>
    </message>
    <message>
        <source>hidden rows and columns included</source>
        <translation>已包含隐藏的行和列</translation>
    </message>
    <message>
        <source>{n} hidden {n:column|columns} left out ({places})</source>
        <translation>略去 {n} 个隐藏列（{places}）</translation>
    </message>
    <message>
        <source>{n} hidden or filtered {n:row|rows} left out ({places})</source>
        <translation>略去隐藏或被筛选掉的 {n} 行（{places}）</translation>
    </message>
    <message>
        <source>The file holds the samples in columns, so it was transposed.</source>
        <translation>原文件中每列是一个样本，故先做了转置。</translation>
    </message>
    <message>
        <source>The file is in long form, and was spread into a column for each value of {name}.</source>
        <translation>原文件为长格式，已按 {name} 的取值展开为宽格式。</translation>
    </message>
    <message>
        <source>The samples&apos; descriptions were taken from “{name}”.</source>
        <translation>样本信息取自“{name}”。</translation>
    </message>
    <message>
        <source>The groups were taken from the samples&apos; names.</source>
        <translation>分组由样本名称得出。</translation>
    </message>
    <message>
        <source>A filter ({rule}) removed {n} {n:row|rows}.</source>
        <translation>经筛选（{rule}）去掉了 {n} 行。</translation>
    </message>
    <message>
        <source>Rows that sum up other rows ({names}; n = {n}) were removed first.</source>
        <translation>分析前剔除了 {n} 个汇总行（{names}）。</translation>
    </message>
    <message>
        <source>Rows that sum up other rows (n = {n}) were removed first.</source>
        <translation>分析前剔除了 {n} 个汇总行。</translation>
    </message>
    <message>
        <source>Cells coded {codes} were treated as missing.</source>
        <translation>取值为 {codes} 的单元格视为缺失值。</translation>
    </message>
    <message>
        <source>Blank cells among the counts were taken as 0.</source>
        <translation>计数中的空白单元格按 0 处理。</translation>
    </message>
    <message>
        <source>The items share the opening “{question}”, which is omitted here.</source>
        <translation>各题项共同的题干“{question}”在此从略。</translation>
    </message>
    <message>
        <source>Items are named here without the wording that their questions share.</source>
        <translation>题项名称中略去了各题共有的文字。</translation>
    </message>
    <message>
        <source>The table was edited: {edit}.</source>
        <translation>对数据表做了如下处理：{edit}。</translation>
    </message>
    <message>
        <source>Answers in words were scored on {n} scales, which the notes list.</source>
        <translation>文字选项按 {n} 套计分规则赋分，详见数据说明。</translation>
    </message>
    <message>
        <source>The answers to {n} {n:item|items} were scored as {key}.</source>
        <translation>{n} 个题项的选项赋分如下：{key}。</translation>
    </message>
    <message>
        <source>The first {n} of {total} are shown; the workbook has them all.</source>
        <translation>此处只列出 {total} 项中的前 {n} 项，完整结果见工作簿。</translation>
    </message>
    <message>
        <source>PERMANOVA: {r2}, {p}</source>
        <translation>PERMANOVA：{r2}，{p}</translation>
    </message>
    <message>
        <source>The rows that have a group in “{name}” are all alike.</source>
        <translation>“{name}”中有分组的样本彼此完全相同。</translation>
    </message>
    <message>
        <source>The groups of “{name}” explain {r2:.1%} of the variance.</source>
        <translation>“{name}”的组间差异解释了总方差的 {r2:.1%}。</translation>
    </message>
    <message>
        <source>The groups of “{name}” differ: they explain {r2:.1%} of the variance ({f}, {p}).</source>
        <translation>“{name}”的组间差异显著，解释了总方差的 {r2:.1%}（{f}，{p}）。</translation>
    </message>
    <message>
        <source>The groups of “{name}” do not clearly differ: they explain {r2:.1%} of the variance ({f}, {p}).</source>
        <translation>“{name}”的组间差异不显著，解释了总方差的 {r2:.1%}（{f}，{p}）。</translation>
    </message>
    <message>
        <source>With so few rows, no difference at all could reach p = 0.05.</source>
        <translation>样本太少，无论差异多大，p 值都达不到 0.05。</translation>
    </message>
    <message>
        <source>Their spreads do not clearly differ ({p}).</source>
        <translation>各组的离散程度无显著差异（{p}）。</translation>
    </message>
    <message>
        <source>Their spreads are unequal ({p}), which can sway that test.</source>
        <translation>各组的离散程度不等（{p}），可能影响上述检验。</translation>
    </message>
    <message>
        <source>PERMANOVA of {rows} rows, taken as independent, on all {features} features as analysed (Euclidean distances, {n} permutations).</source>
        <translation>PERMANOVA 基于 {rows} 个样本（视为相互独立）和预处理后的全部 {features} 个变量，采用欧氏距离，置换 {n} 次。</translation>
    </message>
    <message>
        <source>R² and F use every row, and the permutations a random sample of {n}.</source>
        <translation>R² 和 F 按全部样本计算，置换检验则随机抽取了 {n} 个样本。</translation>
    </message>
    <message>
        <source>These groups were protected while batches were removed, which can make p too small.</source>
        <translation>去除批次效应时保留了这些组的差异，p 值可能因此偏小。</translation>
    </message>
    <message>
        <source>Rows with no group are left out (n = {n}).</source>
        <translation>没有分组的 {n} 个样本未纳入。</translation>
    </message>
    <message>
        <source>Means, shares and η² use the row weights; tests, box plots and clustering count each row once.</source>
        <translation>均值、占比和 η² 经过加权；检验、箱线图和聚类不加权。</translation>
    </message>
    <message>
        <source>Categories part the rows in any case, so there is no telling whether these segments are real clusters.</source>
        <translation>分类变量本身就会把样本分开，因此无法判断这些类是否真实存在。</translation>
    </message>
    <message>
        <source>The rows take too few different values to tell whether these segments are real clusters.</source>
        <translation>样本的不同取值太少，无法判断这些类是否真实存在。</translation>
    </message>
    <message>
        <source>The data show {n} real clusters, with few rows between them.</source>
        <translation>数据中确有 {n} 个界限分明的类，类与类之间样本很少。</translation>
    </message>
    <message>
        <source>{a} and {b}</source>
        <translation>{a} 与 {b}</translation>
    </message>
    <message>
        <source>Only some segments are real clusters. These run into each other: {pairs}.</source>
        <translation>只有部分类界限分明，以下各类彼此相连：{pairs}。</translation>
    </message>
    <message>
        <source>These {n} segments do not stand apart: try {best}.</source>
        <translation>这 {n} 类界限不清，可试试分为 {best} 类。</translation>
    </message>
    <message>
        <source>The data show no real clusters: these {n} segments are slices of one cloud, with no gap between them.</source>
        <translation>数据没有自然的聚类结构：这 {n} 类只是对同一片点云的划分，彼此之间没有间隔。</translation>
    </message>
    <message>
        <source>Too few rows to judge, and perhaps outliers: {names}.</source>
        <translation>以下各类样本太少，无法判断，也可能是离群值：{names}。</translation>
    </message>
    <message>
        <source>The segments explain {r2:.1%} of the variance.</source>
        <translation>类间差异解释了总方差的 {r2:.1%}。</translation>
    </message>
    <message>
        <source>Ward&apos;s method on the scores of {k} {k:component|components}; mean silhouette {silhouette:.2f}.</source>
        <translation>基于 {k} 个主成分的得分，用 Ward 法做系统聚类；平均轮廓系数为 {silhouette:.2f}。</translation>
    </message>
    <message>
        <source>Seeded k-means on the scores of {k} {k:component|components}, learnt from a sample of the rows; mean silhouette {silhouette:.2f}.</source>
        <translation>基于 {k} 个主成分的得分做 K 均值聚类（固定随机种子，类中心由抽样求得）；平均轮廓系数为 {silhouette:.2f}。</translation>
    </message>
    <message>
        <source>The rows are too few, or too alike, for {n} segments.</source>
        <translation>样本太少或过于相似，无法分为 {n} 类。</translation>
    </message>
    <message>
        <source>No segment now matches these names: {names}.</source>
        <translation>以下名称已没有对应的类：{names}。</translation>
    </message>
    <message>
        <source>Means, variances, correlations and components are weighted by “{name}”. Tests and limits take n to be the {n} rows, though these weights make them worth about {effective}.</source>
        <translation>均值、方差、相关系数和主成分均按“{name}”加权。检验和控制限仍取样本量 n = {n}，而加权后的有效样本量约为 {effective}。</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The mean score of the rows in each category.</source>
        <translation>各类别样本的平均得分。</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Means by segment</source>
        <translation>各类均值</translation>
    </message>
    <message>
        <source>What sets each segment apart</source>
        <translation>各类的特征</translation>
    </message>
    <message>
        <source>Scores, coloured by segment</source>
        <translation>按聚类结果着色的得分图</translation>
    </message>
    <message>
        <source>X1, X2… are the features, as numbered in the table below.</source>
        <translation>X1、X2 等为各变量，编号见下表。</translation>
    </message>
    <message>
        <source>In these equations z(x) is the standardised value of the feature x.</source>
        <translation>式中 z(x) 表示变量 x 的标准化值。</translation>
    </message>
    <message>
        <source>A category counts as 1 in the rows that have it, and as 0 in the others.</source>
        <translation>样本属于某类别时，该类别取 1，否则取 0。</translation>
    </message>
    <message>
        <source>The coefficients are the score coefficients, so each score has variance 1.</source>
        <translation>系数取成分得分系数，因此各得分的方差为 1。</translation>
    </message>
    <message>
        <source>Each coefficient is a score coefficient times the square root of its component&apos;s variance, so each score has that variance.</source>
        <translation>系数取成分得分系数与该成分方差的平方根之积，因此各得分的方差等于该成分的方差。</translation>
    </message>
    <message>
        <source>The coefficients are the eigenvectors, that is, the loadings divided by the square root of the eigenvalue.</source>
        <translation>系数取特征向量，即载荷除以相应特征值的平方根。</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>表达式</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>表达式</translation>
    </message>
    <message>
        <source>The scores are given by the following equations.</source>
        <translation>各主成分的得分按下列表达式计算。</translation>
    </message>
    <message>
        <source>Equations of the components</source>
        <translation>主成分表达式</translation>
    </message>
    <message>
        <source>Scores by “{name}”</source>
        <translation>按“{name}”分组的得分</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>量表信度</translation>
    </message>
    <message>
        <source>Each point of the figure is one row. Rows that lie close together have similar scores.</source>
        <translation>图中每个点是一个样本，位置越接近，得分越相似。</translation>
    </message>
    <message>
        <source>Scores of the rows, coloured by “{name}”</source>
        <translation>按“{name}”着色的得分图</translation>
    </message>
    <message>
        <source>Scores of the rows</source>
        <translation>样本得分图</translation>
    </message>
    <message>
        <source>Scores of each row</source>
        <translation>各样本的得分</translation>
    </message>
    <message>
        <source>Component scores</source>
        <translation>主成分得分</translation>
    </message>
    <message>
        <source>Plain measurements</source>
        <translation>一般测量数据</translation>
    </message>
    <message>
        <source>Counts (genes, species)</source>
        <translation>计数（基因、物种）</translation>
    </message>
    <message>
        <source>Intensities (metabolites, proteins)</source>
        <translation>强度（代谢物、蛋白质）</translation>
    </message>
    <message>
        <source>Ratings (questionnaire)</source>
        <translation>评分（问卷）</translation>
    </message>
    <message>
        <source>counts</source>
        <translation>计数数据</translation>
    </message>
    <message>
        <source>intensities</source>
        <translation>强度数据</translation>
    </message>
    <message>
        <source>spectra</source>
        <translation>光谱数据</translation>
    </message>
    <message>
        <source>ratings</source>
        <translation>评分数据</translation>
    </message>
    <message>
        <source>scaled for depth</source>
        <translation>校正测序深度</translation>
    </message>
    <message>
        <source>log</source>
        <translation>取对数</translation>
    </message>
    <message>
        <source>corrected for dilution (PQN)</source>
        <translation>校正稀释（PQN）</translation>
    </message>
    <message>
        <source>corrected for scatter (SNV)</source>
        <translation>校正散射（SNV）</translation>
    </message>
    <message>
        <source>Prepared by: {steps}</source>
        <translation>预处理：{steps}</translation>
    </message>
    <message>
        <source>Treated as {kind}: {steps}</source>
        <translation>按{kind}处理：{steps}</translation>
    </message>
    <message>
        <source>gene counts</source>
        <translation>基因计数</translation>
    </message>
    <message>
        <source>expression levels</source>
        <translation>表达量</translation>
    </message>
    <message>
        <source>{items} and {last}</source>
        <translation>{items} 和 {last}</translation>
    </message>
    <message>
        <source>The columns that held codes for “missing” are gone.</source>
        <translation>含缺失值代码的列已不存在。</translation>
    </message>
    <message>
        <source>{code} read as missing in {n} {n:cell|cells} of {columns}</source>
        <translation>{columns} 中的 {n} 个 {code} 视为缺失</translation>
    </message>
    <message>
        <source>{codes} read as missing</source>
        <translation>{codes} 视为缺失</translation>
    </message>
    <message>
        <source>names the rows</source>
        <translation>样本名称</translation>
    </message>
    <message>
        <source>rows named by {columns}</source>
        <translation>样本以 {columns} 命名</translation>
    </message>
    <message>
        <source>The columns whose words were scored are gone.</source>
        <translation>已赋分的文字列不存在了。</translation>
    </message>
    <message>
        <source>words scored in {n} {n:column|columns}</source>
        <translation>{n} 列文字选项已赋分</translation>
    </message>
    <message>
        <source>scored {steps} in {n} {n:column|columns}, starting at “{first}”</source>
        <translation>从“{first}”起的 {n} 列已赋分：{steps}</translation>
    </message>
    <message>
        <source>answers read as missing: {answers}</source>
        <translation>视为缺失的选项：{answers}</translation>
    </message>
    <message>
        <source>shared question text trimmed from names</source>
        <translation>列名已略去共同的题干</translation>
    </message>
    <message>
        <source>not ticked</source>
        <translation>未勾选</translation>
    </message>
    <message>
        <source>not analysed ({reason}): {names}</source>
        <translation>未参与分析（{reason}）：{names}</translation>
    </message>
    <message>
        <source>describes the samples</source>
        <translation>样本信息</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>group “{name}”</source>
        <translation>分组“{name}”</translation>
    </message>
    <message>
        <source>groups of {column} merged</source>
        <translation>已合并 {column} 的分组</translation>
    </message>
    <message>
        <source>groups of {column} renamed</source>
        <translation>已重命名 {column} 的分组</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>上级标题</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>{n} {n:row|rows} of headings, units or descriptions kept as annotations</source>
        <translation>{n} 行标题、单位或说明已作为注释保留</translation>
    </message>
    <message>
        <source>header rows as annotations</source>
        <translation>表头行作为注释</translation>
    </message>
    <message>
        <source>the first column split into {names}</source>
        <translation>第一列已拆分为 {names}</translation>
    </message>
    <message>
        <source>first column split</source>
        <translation>已拆分第一列</translation>
    </message>
    <message>
        <source>empty cells filled from above in {names}</source>
        <translation>{names} 中的空单元格已按上方内容填充</translation>
    </message>
    <message>
        <source>labels filled down</source>
        <translation>标签已向下填充</translation>
    </message>
    <message>
        <source>Some counts are repeated, and were added up. Average them instead?</source>
        <translation>部分计数有重复，已相加。要改为取平均吗？</translation>
    </message>
    <message>
        <source>Some values are repeated, and were averaged. Keep them in rows of their own instead?</source>
        <translation>有重复的测量值，已取平均。要改为各占一行吗？</translation>
    </message>
    <message>
        <source>Values are repeated, and were kept in rows of their own. Average them instead?</source>
        <translation>有重复的测量值，已各占一行。要改为取平均吗？</translation>
    </message>
    <message>
        <source>The table is not a correlation or covariance matrix: it must be square and symmetric.</source>
        <translation>此表不是相关矩阵或协方差矩阵：它必须是对称的方阵。</translation>
    </message>
    <message>
        <source>read as a correlation matrix</source>
        <translation>按相关矩阵读取</translation>
    </message>
    <message>
        <source>read as a covariance matrix</source>
        <translation>按协方差矩阵读取</translation>
    </message>
    <message>
        <source>outside the matrix, and left out: {names}</source>
        <translation>略去矩阵之外的内容：{names}</translation>
    </message>
    <message>
        <source>a correlation or covariance matrix</source>
        <translation>相关矩阵或协方差矩阵</translation>
    </message>
    <message>
        <source>a correlation matrix</source>
        <translation>相关矩阵</translation>
    </message>
    <message>
        <source>a covariance matrix</source>
        <translation>协方差矩阵</translation>
    </message>
    <message>
        <source>groups from the samples&apos; names: {names}</source>
        <translation>由样本名称得出分组：{names}</translation>
    </message>
    <message>
        <source>groups from their names</source>
        <translation>按名称分组</translation>
    </message>
    <message>
        <source>Are the samples in the rows instead?</source>
        <translation>是否每行才是一个样本？</translation>
    </message>
    <message>
        <source>Are the samples in the columns instead?</source>
        <translation>是否每列才是一个样本？</translation>
    </message>
    <message>
        <source>There is already a column named “{name}”. Choose another name.</source>
        <translation>已有名为“{name}”的列，请换一个名称。</translation>
    </message>
    <message>
        <source>{n} {n:column|columns} renamed</source>
        <translation>已重命名 {n} 列</translation>
    </message>
    <message>
        <source>This filter leaves fewer than two rows. Choose more values.</source>
        <translation>筛选后不足两行，请多选一些取值。</translation>
    </message>
    <message>
        <source>The rows of a correlation or covariance matrix cannot be filtered.</source>
        <translation>相关矩阵或协方差矩阵的行不能筛选。</translation>
    </message>
    <message>
        <source>{n} {n:row|rows} filtered out: {rule}</source>
        <translation>筛选掉 {n} 行：{rule}</translation>
    </message>
    <message>
        <source>“{name}” is not numeric, so it cannot be filtered by a range.</source>
        <translation>“{name}”不是数值列，不能按范围筛选。</translation>
    </message>
    <message>
        <source>only {column} {condition}</source>
        <translation>只保留 {column} {condition}</translation>
    </message>
    <message>
        <source>without {column} {condition}</source>
        <translation>去掉 {column} {condition}</translation>
    </message>
    <message>
        <source>= {values}</source>
        <translation>= {values}</translation>
    </message>
    <message>
        <source>≤ {high}</source>
        <translation>≤ {high}</translation>
    </message>
    <message>
        <source>≥ {low}</source>
        <translation>≥ {low}</translation>
    </message>
    <message>
        <source>from {low} to {high}</source>
        <translation>介于 {low} 和 {high} 之间</translation>
    </message>
    <message>
        <source>joined from {sheet}: {names}</source>
        <translation>已从 {sheet} 并入：{names}</translation>
    </message>
    <message>
        <source>samples with no row of their own in the sample sheet: {names}</source>
        <translation>样本信息表中没有的样本：{names}</translation>
    </message>
    <message>
        <source>rows of the sample sheet that match no sample: {names}</source>
        <translation>样本信息表中没有对应样本的行：{names}</translation>
    </message>
    <message>
        <source>groups from {sheet}</source>
        <translation>分组取自 {sheet}</translation>
    </message>
    <message>
        <source>“{name}” is too large for a sample sheet: the limit is {limit} cells.</source>
        <translation>“{name}”过大，样本信息表的上限为 {limit} 个单元格。</translation>
    </message>
    <message>
        <source>No name in “{name}” matches a sample. One of its columns must hold the samples&apos; names.</source>
        <translation>“{name}”中没有与样本匹配的名称，其中必须有一列是样本名称。</translation>
    </message>
    <message>
        <source>“{name}” holds only names. Add a column, such as each sample&apos;s group.</source>
        <translation>“{name}”中只有名称，请再加一列，如各样本的分组。</translation>
    </message>
    <message>
        <source>Spread like this, the table would be too large. Choose fewer keys or measures.</source>
        <translation>这样展开后表格过大，请减少标识列或指标。</translation>
    </message>
    <message>
        <source>spread into a column for each {column}</source>
        <translation>已按 {column} 展开为多列</translation>
    </message>
    <message>
        <source>{n} {n:cell is|cells are} the sum of several counts</source>
        <translation>{n} 个单元格是多条计数之和</translation>
    </message>
    <message>
        <source>{n} {n:cell is|cells are} the mean of repeated values</source>
        <translation>{n} 个单元格是重复测量值的平均</translation>
    </message>
    <message>
        <source>repeated values kept in rows of their own, paired in the file&apos;s order</source>
        <translation>重复的测量值各占一行，按文件中的顺序配对</translation>
    </message>
    <message>
        <source>{n} {n:row|rows} with no {column} left out</source>
        <translation>略去缺少 {column} 的 {n} 行</translation>
    </message>
    <message>
        <source>columns that vary within a spread row left out: {names}</source>
        <translation>略去在同一样本内取值不一的列：{names}</translation>
    </message>
    <message>
        <source>a column for each {column}</source>
        <translation>按 {column} 展开</translation>
    </message>
    <message>
        <source>a counter&apos;s summary</source>
        <translation>计数软件的汇总</translation>
    </message>
    <message>
        <source>No numeric column is left to be a sample, so the table cannot be turned.</source>
        <translation>没有可作为样本的数值列，无法转置。</translation>
    </message>
    <message>
        <source>The table is too long to turn: the limit is {limit} rows. Save fewer rows.</source>
        <translation>表格过长，无法转置：上限为 {limit} 行。请减少行数后再保存。</translation>
    </message>
    <message>
        <source>transposed: {n} {n:sample|samples} in columns</source>
        <translation>原表每列一个样本（共 {n} 个），已转置</translation>
    </message>
    <message>
        <source>annotations of the features, not samples: {names}</source>
        <translation>以下各列是变量的注释，不是样本：{names}</translation>
    </message>
    <message>
        <source>rows that describe the samples: {names}</source>
        <translation>描述样本的行：{names}</translation>
    </message>
    <message>
        <source>a counter&apos;s summary rows left out: {names}</source>
        <translation>略去计数软件的汇总行：{names}</translation>
    </message>
    <message>
        <source>samples in columns</source>
        <translation>样本按列排列</translation>
    </message>
    <message>
        <source>{n} {n:sample|samples} in columns</source>
        <translation>已转置：{n} 个样本</translation>
    </message>
    <message>
        <source>{n} annotation {n:column|columns}</source>
        <translation>{n} 个注释列</translation>
    </message>
    <message>
        <source>The unit of “{name}” is {fitted} in the fitted rows and {new} in the new rows, and they cannot be matched. Write both in the same unit.</source>
        <translation>“{name}”的单位在建模样本中为 {fitted}，在新样本中为 {new}，两者无法对应。请统一单位。</translation>
    </message>
    <message>
        <source>a percentage stored as a fraction</source>
        <translation>以小数存储的百分数</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>Sample size</source>
        <translation>样本量</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The tests and parallel analysis need the number of rows behind the matrix.</source>
        <translation>各项检验和平行分析需要知道该矩阵的样本量。</translation>
    </message>
    <message>
        <source>A sample size must be at least 3.</source>
        <translation>样本量至少为 3。</translation>
    </message>
    <message>
        <source>give the sample size</source>
        <translation>设置样本量</translation>
    </message>
    <message>
        <source>Add a sample sheet</source>
        <translation>添加样本信息表</translation>
    </message>
    <message>
        <source>Its columns are joined to the rows by their names, in whatever order it has them.</source>
        <translation>按样本名称并入它的各列，顺序不必一致。</translation>
    </message>
    <message>
        <source>This workbook has no other sheet.</source>
        <translation>此工作簿没有其他工作表。</translation>
    </message>
    <message>
        <source>Spread a long table</source>
        <translation>长表转宽表</translation>
    </message>
    <message>
        <source>Names of the measures</source>
        <translation>指标名称列</translation>
    </message>
    <message>
        <source>Their values</source>
        <translation>数值列</translation>
    </message>
    <message>
        <source>For a table with one measurement in each row. Each measure gets a column of its own.</source>
        <translation>适用于每行只有一个测量值的表。展开后每个指标各占一列。</translation>
    </message>
    <message>
        <source>Choose one column for the names, and another, of numbers, for the values.</source>
        <translation>请选择一列作为指标名称，再选另一个数值列作为取值。</translation>
    </message>
    <message>
        <source>spread the table</source>
        <translation>长表转宽表</translation>
    </message>
    <message>
        <source>Spread by “{name}”, the table would be tiny or mostly empty. Choose another column.</source>
        <translation>按“{name}”展开后，表格会过小或大多为空。请另选一列。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Column or row</source>
        <translation>列或行</translation>
    </message>
    <message>
        <source>Row weight</source>
        <translation>个案权重</translation>
    </message>
    <message>
        <source>Each arrow is a feature, and points to the rows that are high in it: the colours show this for the feature chosen as x. Arrows that point the same way rise together. A loading is how far an arrow reaches along an axis. A rotation turns only the axes, until each lies along a bundle of arrows and is easier to name.</source>
        <translation>每个箭头是一个变量，指向该变量取值高的样本；点的颜色表示 x 所选变量的高低。方向相同的箭头，其变量同升同降。载荷就是箭头在坐标轴上的投影。旋转只转动坐标轴，使每条轴都靠近一束箭头，从而便于命名。</translation>
    </message>
    <message>
        <source>Biplot</source>
        <translation>双标图</translation>
    </message>
    <message>
        <source>Turn the axes</source>
        <translation>转动坐标轴</translation>
    </message>
    <message>
        <source>Unrotated</source>
        <translation>未旋转</translation>
    </message>
    <message>
        <source>{name} loads {on_a} on A and {on_b} on B. A keeps {first:.1%} of the variance and B {second:.1%}: together {both:.1%}, at any angle.</source>
        <translation>{name} 在 A 上的载荷为 {on_a}，在 B 上为 {on_b}。A 的方差贡献率为 {first:.1%}，B 为 {second:.1%}；无论转到哪个角度，合计都是 {both:.1%}。</translation>
    </message>
    <message>
        <source>{name}, standardised</source>
        <translation>{name}（标准化）</translation>
    </message>
    <message>
        <source>Scaled</source>
        <translation>标准化后</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>除以</translation>
    </message>
    <message>
        <source>These scores are of two features alone. Tick “All features” for those of the analysis.</source>
        <translation>这些得分只用了两个变量。勾选“全部变量”即可得到当前分析的得分。</translation>
    </message>
    <message>
        <source>The rotation then mixes these, and the data table shows {name} = {score}.</source>
        <translation>这些得分再经旋转，即为数据表中的 {name} = {score}。</translation>
    </message>
    <message>
        <source>The tool being matched rescales these, and the data table shows {name} = {score}.</source>
        <translation>这些得分再按对照软件的惯例换算，即为数据表中的 {name} = {score}。</translation>
    </message>
    <message>
        <source>Add first</source>
        <translation>先加常数</translation>
    </message>
    <message>
        <source>The offset must be a number of 0 or more.</source>
        <translation>所加常数必须是不小于 0 的数。</translation>
    </message>
    <message>
        <source>Evens out values that vary by factors, so that a few large ones do not decide the result.</source>
        <translation>压缩相差数倍的数值，以免少数大值左右结果。</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>底数</translation>
    </message>
    <message>
        <source>Gives every row the same sum, which removes sequencing depth or sample size.</source>
        <translation>使各样本的总和相同，消除测序深度或取样量的影响。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>The total must be a number above 0.</source>
        <translation>总和必须是大于 0 的数。</translation>
    </message>
    <message>
        <source>Removes sequencing depth as DESeq2 does, unswayed by a few very abundant genes.</source>
        <translation>按 DESeq2 的方法校正测序深度，不受少数高表达基因的影响。</translation>
    </message>
    <message>
        <source>Probabilistic quotient (PQN)</source>
        <translation>概率商归一化（PQN）</translation>
    </message>
    <message>
        <source>Removes each sample&apos;s dilution, as of urine or an extract.</source>
        <translation>消除尿液、提取液等样本稀释程度的差异。</translation>
    </message>
    <message>
        <source>Centred log-ratio (CLR)</source>
        <translation>中心对数比（CLR）</translation>
    </message>
    <message>
        <source>For parts of a whole, such as oxides or species, where only their ratios have meaning.</source>
        <translation>适用于氧化物含量、物种组成等只有比值才有意义的成分数据。</translation>
    </message>
    <message>
        <source>Standard normal variate (SNV)</source>
        <translation>标准正态变量变换（SNV）</translation>
    </message>
    <message>
        <source>Gives each spectrum the same mean and spread, which removes scatter and path length.</source>
        <translation>使各条光谱的均值和标准差相同，消除散射和光程的影响。</translation>
    </message>
    <message>
        <source>Scatter correction (MSC)</source>
        <translation>多元散射校正（MSC）</translation>
    </message>
    <message>
        <source>Fits each spectrum to the mean spectrum, and removes its offset and gain.</source>
        <translation>把每条光谱对平均光谱做回归，消除其平移和倍率差异。</translation>
    </message>
    <message>
        <source>Savitzky–Golay filter</source>
        <translation>Savitzky–Golay 滤波</translation>
    </message>
    <message>
        <source>Smooths each spectrum. Derivative 1 also removes an offset, and 2 a sloping baseline.</source>
        <translation>平滑每条光谱。一阶导数还可消除基线平移，二阶导数可消除基线倾斜。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口点数</translation>
    </message>
    <message>
        <source>The window must be odd and more than the order, and the derivative at most the order.</source>
        <translation>窗口点数必须是大于多项式次数的奇数，导数阶数不能超过多项式次数。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>多项式次数</translation>
    </message>
    <message>
        <source>Derivative</source>
        <translation>导数阶数</translation>
    </message>
    <message>
        <source>Most variable features</source>
        <translation>筛选高变异变量</translation>
    </message>
    <message>
        <source>Keeps the features that vary most, and leaves out those that add mainly noise.</source>
        <translation>保留方差最大的变量，去掉以噪声为主的变量。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留个数</translation>
    </message>
    <message>
        <source>Remove a batch</source>
        <translation>去除批次效应</translation>
    </message>
    <message>
        <source>Removes the mean differences between batches, and keeps those of a group that you protect.</source>
        <translation>去除批次之间的均值差异，同时保留指定分组的差异。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Protect</source>
        <translation>保留分组</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>change the preparation</source>
        <translation>更改预处理</translation>
    </message>
    <message>
        <source>Each feature is a measurement of its own, so each gets an equal say.</source>
        <translation>各变量是不同的测量指标，因此同等对待。</translation>
    </message>
    <message>
        <source>A deeper sample has more of everything, so each is scaled to one total. A log then keeps the most abundant features from deciding alone.</source>
        <translation>测序越深，各项计数都越大，因此先把各样本归一化到相同的总和；再取对数，以免丰度最高的变量左右结果。</translation>
    </message>
    <message>
        <source>A peak that was not found counts as half the least one. Dilution is removed, and a log is taken, unless the values are logs already.</source>
        <translation>未检出的峰按最小值的一半计。校正稀释程度后取对数；已是对数的数据不再取对数。</translation>
    </message>
    <message>
        <source>Scatter is removed. Wavelengths are not standardised, as that would magnify the noise between bands.</source>
        <translation>校正散射。各波长不做标准化，以免放大谱带之间的噪声。</translation>
    </message>
    <message>
        <source>Items are standardised, and only the components that beat noise are kept.</source>
        <translation>各题项经标准化，只保留强于随机噪声的主成分。</translation>
    </message>
    <message>
        <source>Prepare the data</source>
        <translation>数据预处理</translation>
    </message>
    <message>
        <source>Treat as</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>Start again from this kind&apos;s usual preparation.</source>
        <translation>改用此类数据的常规预处理。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>处理前</translation>
    </message>
    <message>
        <source>After the steps</source>
        <translation>处理后</translation>
    </message>
    <message>
        <source>change the kind of data</source>
        <translation>更改数据类型</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Only {names}</source>
        <translation>仅限 {names}</translation>
    </message>
    <message>
        <source>How the table was read…</source>
        <translation>数据表的读取方式…</translation>
    </message>
    <message>
        <source>Samples are in columns</source>
        <translation>每列是一个样本</translation>
    </message>
    <message>
        <source>Spread a long table…</source>
        <translation>长表转宽表…</translation>
    </message>
    <message>
        <source>Add a sample sheet from this workbook…</source>
        <translation>从本工作簿添加样本信息表…</translation>
    </message>
    <message>
        <source>Name as a group…</source>
        <translation>设为一组…</translation>
    </message>
    <message>
        <source>Rename a column…</source>
        <translation>重命名列…</translation>
    </message>
    <message>
        <source>Lower end</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Upper end</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Use the present zoom</source>
        <translation>采用当前缩放范围</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>纵横比</translation>
    </message>
    <message>
        <source>Equal scales</source>
        <translation>等比例</translation>
    </message>
    <message>
        <source>Free scales</source>
        <translation>自由比例</translation>
    </message>
    <message>
        <source>Equal scales keep distances and angles true. Free ones fill the plot.</source>
        <translation>等比例时距离和夹角不失真；自由比例则填满绘图区。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Zero lines</source>
        <translation>零线</translation>
    </message>
    <message>
        <source>PC arrows</source>
        <translation>主成分箭头</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Automatic shows them in the window, but not in an exported score plot.</source>
        <translation>“自动”在窗口中显示箭头，在导出的得分图中不显示。</translation>
    </message>
    <message>
        <source>x title</source>
        <translation>x 轴标题</translation>
    </message>
    <message>
        <source>x range</source>
        <translation>x 轴范围</translation>
    </message>
    <message>
        <source>y title</source>
        <translation>y 轴标题</translation>
    </message>
    <message>
        <source>y range</source>
        <translation>y 轴范围</translation>
    </message>
    <message>
        <source>Automatic is Arial, or its nearest match, in an exported figure.</source>
        <translation>“自动”在导出的图中使用 Arial 或最接近的字体。</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>The size in an exported figure. Automatic is 7 pt, or 9 pt in a wide figure.</source>
        <translation>导出图中的字号。“自动”为 7 磅，宽图为 9 磅。</translation>
    </message>
    <message>
        <source>change the style</source>
        <translation>更改样式</translation>
    </message>
    <message>
        <source>As many as fit</source>
        <translation>尽量多标</translation>
    </message>
    <message>
        <source>The outermost</source>
        <translation>最外围的</translation>
    </message>
    <message>
        <source>Those I chose</source>
        <translation>自选</translation>
    </message>
    <message>
        <source>The strongest</source>
        <translation>载荷最大的</translation>
    </message>
    <message>
        <source>Label the selected rows</source>
        <translation>标注所选样本</translation>
    </message>
    <message>
        <source>Put moved labels back</source>
        <translation>标签复位</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>个数</translation>
    </message>
    <message>
        <source>Drag a label on the plot, and it stays there.</source>
        <translation>可在图中拖动标签，位置会被保留。</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation>下方</translation>
    </message>
    <message>
        <source>Standard colours</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Vivid</source>
        <translation>鲜艳</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>柔和</translation>
    </message>
    <message>
        <source>Deep</source>
        <translation>深沉</translation>
    </message>
    <message>
        <source>Greys</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Drag to reorder, double-click to rename, untick to leave out of the legend.</source>
        <translation>拖动可排序，双击可重命名，取消勾选则不在图例中显示。</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>颜色…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>name a segment</source>
        <translation>为聚类命名</translation>
    </message>
    <message>
        <source>Style: {plot}</source>
        <translation>样式：{plot}</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>All plots</source>
        <translation>应用于所有图</translation>
    </message>
    <message>
        <source>Untick to give this plot its own font, point size, opacity, lines and legend place.</source>
        <translation>取消勾选后，可单独设置此图的字体、点的大小、不透明度、线条和图例位置。</translation>
    </message>
    <message>
        <source>Keep as default</source>
        <translation>设为默认</translation>
    </message>
    <message>
        <source>Tables that you open from now on start with these fonts, sizes and palette.</source>
        <translation>此后打开的数据表都采用这些字体、大小和配色。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Shape by</source>
        <translation>形状依据</translation>
    </message>
    <message>
        <source>As the colours</source>
        <translation>与颜色一致</translation>
    </message>
    <message>
        <source>Size by</source>
        <translation>大小依据</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>分组轮廓</translation>
    </message>
    <message>
        <source>A data ellipse shows where a group&apos;s rows lie; a confidence ellipse, where its mean may lie.</source>
        <translation>数据椭圆表示一组样本的分布范围；置信椭圆表示其均值可能所在的范围。</translation>
    </message>
    <message>
        <source>Point size</source>
        <translation>点的大小</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>× limit</source>
        <translation>控制限倍数</translation>
    </message>
    <message>
        <source>T² or Q over its limit, whichever is greater.</source>
        <translation>T² 和 Q 与各自控制限之比，取较大者。</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Outside: {limits}</source>
        <translation>超限：{limits}</translation>
    </message>
    <message>
        <source>choose the groups</source>
        <translation>选择分组</translation>
    </message>
    <message>
        <source>Groups to compare</source>
        <translation>要比较的分组</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Find segments</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Sort the rows into clusters of similar ones, by their scores.</source>
        <translation>按得分把相似的样本归为一类。</translation>
    </message>
    <message>
        <source>Number of segments</source>
        <translation>类数</translation>
    </message>
    <message>
        <source>The most segments that stand apart, or else those with the best silhouette.</source>
        <translation>取界限分明的最大类数；若没有，则取轮廓系数最大的类数。</translation>
    </message>
    <message>
        <source>Remove segments</source>
        <translation>取消聚类</translation>
    </message>
    <message>
        <source>Suggested: {n}</source>
        <translation>建议：{n} 类</translation>
    </message>
    <message>
        <source>find segments</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>change the number of segments</source>
        <translation>更改类数</translation>
    </message>
    <message>
        <source>remove the segments</source>
        <translation>取消聚类</translation>
    </message>
    <message>
        <source>This table has no group column. Find segments, or select rows to see what they share.</source>
        <translation>此表没有分组列。可以进行聚类，或选择一些样本查看其共同特征。</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Sizes and scores</source>
        <translation>样本数与得分</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Table of the groups</source>
        <translation>分组统计表</translation>
    </message>
    <message>
        <source>There are no groups to show.</source>
        <translation>没有可显示的分组。</translation>
    </message>
    <message>
        <source>There is no group column or unticked number.</source>
        <translation>没有分组列或未勾选的数值列。</translation>
    </message>
    <message>
        <source>T²</source>
        <translation>T²</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>Which rows</source>
        <translation>样本范围</translation>
    </message>
    <message>
        <source>The share of ordinary rows that stay within each limit.</source>
        <translation>正常样本落在各控制限以内的比例。</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信水平</translation>
    </message>
    <message>
        <source>Refuse any change that would refit it, while new rows are checked.</source>
        <translation>检验新样本期间，拒绝任何会重新拟合模型的更改。</translation>
    </message>
    <message>
        <source>Check new rows…</source>
        <translation>检验新样本…</translation>
    </message>
    <message>
        <source>change the confidence</source>
        <translation>更改置信水平</translation>
    </message>
    <message>
        <source>Which distance the bars explain</source>
        <translation>条形图所解释的统计量</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>判定结果</translation>
    </message>
    <message>
        <source>Select a row to see which features make it unusual.</source>
        <translation>选择一个样本，即可查看是哪些变量使它异常。</translation>
    </message>
    <message>
        <source>Contribution to {measure}: row {name}</source>
        <translation>{name} 中各变量对 {measure} 的贡献</translation>
    </message>
    <message>
        <source>Contribution to {measure}: mean of {n} rows</source>
        <translation>各变量对 {measure} 的贡献（{n} 个样本的平均）</translation>
    </message>
    <message>
        <source>How many components are paired</source>
        <translation>两两配对的主成分个数</translation>
    </message>
    <message>
        <source>Each pair of the first components. Double-click a pair to see it alone.</source>
        <translation>前几个主成分两两组合。双击一幅可单独查看。</translation>
    </message>
    <message>
        <source>Left out: {span}. Drag to adjust it, or double-click to bring it back.</source>
        <translation>已剔除 {span}。拖动可调整，双击可恢复。</translation>
    </message>
    <message>
        <source>bring a region back</source>
        <translation>恢复波段</translation>
    </message>
    <message>
        <source>leave out a region</source>
        <translation>剔除波段</translation>
    </message>
    <message>
        <source>Drag across the region to leave out</source>
        <translation>拖动划过要剔除的波段</translation>
    </message>
    <message>
        <source>move a region</source>
        <translation>移动波段</translation>
    </message>
    <message>
        <source>Keep three components</source>
        <translation>保留三个主成分</translation>
    </message>
    <message>
        <source>Drag to turn</source>
        <translation>拖动以旋转</translation>
    </message>
    <message>
        <source>Shift-drag to select</source>
        <translation>Shift+拖动以选择</translation>
    </message>
    <message>
        <source>Component on the z axis</source>
        <translation>z 轴上的主成分</translation>
    </message>
    <message>
        <source>Drag to turn the plot. Hold Shift and drag to select rows.</source>
        <translation>拖动可旋转图形；按住 Shift 拖动可选择样本。</translation>
    </message>
    <message>
        <source>Reset the angle</source>
        <translation>重置视角</translation>
    </message>
    <message>
        <source>turn the plot</source>
        <translation>旋转图形</translation>
    </message>
    <message>
        <source>Before or after the transforms</source>
        <translation>预处理前或预处理后</translation>
    </message>
    <message>
        <source>Transformed</source>
        <translation>处理后</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Leave out a region</source>
        <translation>剔除波段</translation>
    </message>
    <message>
        <source>Bring a region back</source>
        <translation>恢复波段</translation>
    </message>
    <message>
        <source>Bring back {span}</source>
        <translation>恢复 {span}</translation>
    </message>
    <message>
        <source>Bring all of them back</source>
        <translation>全部恢复</translation>
    </message>
    <message>
        <source>PERMANOVA of “{name}”. Its p varies a little with the random numbers.</source>
        <translation>“{name}”的 PERMANOVA。p 值会随随机数略有变化。</translation>
    </message>
    <message>
        <source>Segments by Ward&apos;s method. Equal distances can put a row in another one.</source>
        <translation>用 Ward 法聚类。距离相等时，个别样本可能归入另一类。</translation>
    </message>
    <message>
        <source>Segments by k-means: each row goes to the nearest of the centres that were found.</source>
        <translation>K 均值聚类：每个样本归入已求得的最近的类中心。</translation>
    </message>
    <message>
        <source>Each scale&apos;s items, with −1 for a reversed one, and its lowest plus highest answer.</source>
        <translation>各分量表的题项（反向计分的记为 −1），以及最低分与最高分之和。</translation>
    </message>
    <message>
        <source>The data file has no gaps, so these differ a little from the results on the answers given.</source>
        <translation>数据文件中没有缺失值，因此这些结果与按实际作答算出的略有不同。</translation>
    </message>
    <message>
        <source>The columns whose blanks were read as 0 are gone.</source>
        <translation>空白曾按 0 读取的列已不存在。</translation>
    </message>
    <message>
        <source>{n} blank {n:cell|cells} among counts read as 0: none was found</source>
        <translation>计数中的 {n} 个空白单元格按 0（未发现）读取</translation>
    </message>
    <message>
        <source>blank counts read as 0</source>
        <translation>空白计数按 0 读取</translation>
    </message>
    <message>
        <source>Score {n} columns as {order}?</source>
        <translation>要按 {order} 为 {n} 列计分吗？</translation>
    </message>
    <message>
        <source>The answers suggest {order}. Is it the other way round?</source>
        <translation>根据作答推断顺序为 {order}。是否应反过来？</translation>
    </message>
</context>
</TS>
