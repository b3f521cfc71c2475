"""The words and patterns by which a table's layout is known."""

import re

from pca_desktop.table.vocabulary import Terms

# Headings of a column that lists what was measured
MOLECULES = Terms(
    """gene genes geneid genename symbol ensembl entrez entrezid transcript probe probeset id_ref tracking_id
    protein proteins uniprot peptide peptides metabolite metabolites compound compounds lipid lipids mirna
    otu otus otuid asv asvs taxon taxa taxonomy clade lineage pathway peak peaks cpg
    基因 蛋白 代谢物 化合物 代謝物 遺伝子 유전자"""
)
INDICATORS = Terms(
    """indicator indicators variable variables parameter parameters param analyte analytes feature features
    series measure measures metric metrics attribute attributes trait traits element elements determinand
    characteristic assay constituent pollutant descriptor indic na_item indicateur indicador indikator merkmal
    paramètre parámetro parametro variável показатель показатели 指标 变量 参数 指標 變量 変数 지표"""
)
# Also what is sold, asked or counted, so never enough alone.
ITEMS = Terms(
    "item items question species marker test key genus phylum family 项目 項目 科目 物种 元素 成分 항목"
)
TAXA = Terms("domain kingdom phylum class order family genus species taxon taxa 门 纲 目 科 属 种 物种")
AXES = re.compile(
    r"wave[ _.]?(?:length|number)|raman|\bshift\b|^\W*(?:nm|cm.{0,3}1|ppm|wl|wn|lambda|λ|m[/._]?z|2.?theta)\b"
    r"|wellenl|longueur d.onde|波长|波数|波長|波數",
    re.IGNORECASE,
)
READABLE = Terms("name names symbol genename genes identification metabolite compound label 名称 名稱 名")
NO_NAME = re.compile(r"unknown|unidentified|unassigned|n/?a|nan|null|none|[-.?_]*|w/o .*|未知", re.IGNORECASE)

# Headings of a column that lists who or what was studied
SAMPLES = Terms(
    """sample samples sampleid samplename subject patient participant respondent individual specimen
    animal student judge panelist assessor country countries nation state province county city town
    region district area geo location site station plot company firm player team supplier vendor customer
    client employee household store shop school hospital 供应商 客户 用户 员工 门店 学校 医院 学生 患者 公司
    学员 échantillon pays muestra país amostra 样品 样本 樣品 樣本 地区 省份 城市 国家 站点 企业 姓名 試料"""
)
VALUES = Terms(
    """value values val obs_value obsvalue result results measurement concentration conc abundance intensity
    expression count counts npx area reading response rating score amount estimate measure_value
    wert valeur valor valore значение 值 数值 数据 结果 浓度 含量 分数 成绩 得分 値"""
)

# Identifiers that databases give to genes, proteins, peaks and taxa
FEATURE_ID = re.compile(
    r"ENS[A-Z]{0,4}[GTP]\d{6}|(?:FBgn|WBGene|ILMN_|cg|HMDB|LOC|[NX][MRP]_|MSTRG\.|TRINITY_DN)_?\d{4}"
    r"|AT\dG\d{5}|Y[A-P][LR]\d{3}[WC]|(?:[a-z]{3}-)?(?:mi[Rr]|let)-\d"  # genes
    r"|\d+(?:_[a-z])?_at$|A_\d\d_P\d"  # probes
    r"|(?:sp\||tr\|)?(?:[OPQ]\d[A-Z\d]{3}\d|A0A\w{7})\b"  # proteins
    r"|M\d\d+T\d+|\d+\.\d+(?:[_/@]+|min_)\d+\.\d+|[A-Za-z]{2,6}[ (](?:[dOP]-?)?\d\d:\d"  # peaks and lipids
    r"|(?:\w{1,4}[._])?(?i:z?otu|asv|gene|denovo|peak)[ _.-]?[\dA-Z]|[kdpgs]__|[0-9a-f]{32}$|[ACGT]{40}"
)
# Names a sequence variant, perhaps before its taxon; but also a commit or an anonymous person.
HASH = re.compile(r"[0-9a-f]{32,64}(?![^\W_])")
# Families of genes, which any long list of symbols has many of
GENE_SYMBOL = re.compile(
    r"(SLC|ZNF|ZFP|M?RP[LS]|TMEM|FAM|CCDC|OR|OLFR|CYP|ATP|COL|KRT|MIR|LINC|ABC[A-G]|ADAM|GM|CG|CD|IL|RAB)\d",
    re.IGNORECASE,
)
SUBSTANCE = re.compile(r".*(?: acid|ate|ine|ose|ol|one|[酸醇酯酮胺糖])$", re.IGNORECASE)
CHEMICAL = re.compile(
    r"(?:(?:Si|Ti|Al|Fe|Mn|Mg|Ca|Na|K|P|Cr)2?O\d?[Tt*]?|LOI|pH|EC|TDS|DO|[BC]OD|T[NP]|TOC|[NSP]O[234]|NH4|HCO3"
    r"|Li|Be|Na|Mg|Al|Si|Cl|Ca|Sc|Ti|Cr|Mn|Fe|Co|Ni|Cu|Zn|Ga|As|Se|Rb|Sr|Zr|Nb|Mo|Cd|Sn|Sb|Cs|Ba|La|Ce|Pr|Nd|Sm"
    r"|Eu|Gd|Tb|Dy|Ho|Er|Tm|Yb|Lu|Hf|Ta|Hg|Pb|Th)(?![A-Za-z])"
)
# What a counting program adds below or above the genes
COUNTER_ROW = re.compile(
    r"(?:__[a-z]\w+|N_(?:unmapped|multimapping|noFeature|ambiguous)|no_feature|ambiguous|too_low_aQual"
    r"|not_aligned|alignment_not_unique|Unassigned_\w+|UNMAPPED|UNINTEGRATED)"
)
# Numeric columns that describe a feature or sum up the samples
ANNOTATIONS = Terms(
    """mz mass mw weight rt retention ri ccs charge start end stop position pos length width gc chr chrom
    chromosome strand score coverage peptides psms psm aas pi pep qvalue pvalue pval padj adj fdr fc logfc
    fold foldchange lfc stat basemean vip mean average avg median stdev sd std cv rsd se sum total min max
    mzmin mzmax mzmed rtmin rtmax rtmed npeaks id ids index entrez entrezid geneid taxid pubchem cid ppm error
    cnt all fill product similarity confidence rank number no code unit units
    合计 总计 平均 均值 标准差 序号 编号 代码 保留时间 质荷比 分子量 长度 单位"""
)
ANNOTATION_SIGNS = re.compile(r"\bm[/._ ]?z\b|\b[pq][ ._-]?val|^[pq]$|\bs/n\b|^#|%", re.IGNORECASE)
PEAK_OR_LOCUS = re.compile(
    r"\bm[/._]?z(?:med)?\b|mass.to.charge|retention.(?:time|index)|^chr(?:om(?:osome)?)?$|^strand$|^rt\b|质荷比",
    re.IGNORECASE,
)
# Where a program reports several quantities for each sample, the first of these is the one to analyse.
QUANTITIES = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"^LFQ.intensity.",
        r"_LFQ$",
        r".MaxLFQ.Intensity$",
        r"^Reporter.intensity.corrected.",
        r"^Abundances?..?Normali[sz]ed\W*",
        r"^Normali[sz]ed.(?:abundance|area)\W*",
        r"^Abundance[:._ ]+(?!ratio|count)",
        r"^Intensity[:._ ]+",
        r"^iBAQ[._ ](?!peptides)",
        r"[._ ](?:PG.)?(?:Quantity|Intensity)$",
        r"[._ ]Peak.area$",
        r"^Area[:._ ]+",
        r"^(?:Main|Norm)?(?:Area|Height)\[",  # LipidSearch
        r"[._ ](?:Sum.)?(?:Total|Normali[sz]ed).Area$",  # Skyline
        r": mapped reads$",  # CheckM
        r"[._ :](?:read.?|raw.?)?counts?$",
        r"^(?:read.?|raw.?)?counts?[._ :]",
        r"[._ :](?:TPM|[FR]PKM)$",
        r"^(?:TPM|[FR]PKM)[._ :]",
        r"[._ ](?:AVG.)?(?:Signal|Beta)$",
        r" Abs(?:orbance)?(?: \(AU\))?$",  # beside each spectrum's own column of wavelengths
    )
)

# Names of samples
FILE_ENDING = re.compile(
    r"(?:[._]?Aligned(?:\.\w+)*|(?:[._-](?:sorted|sort|dedup|markdup|trimmed|counts?|htseq|genes?))*)"
    r"\.(?:[bs]am|cram|f(?:ast)?q|mzml|mzxml|mzdata|raw|wiff2?|cdf|cel|abf|d|txt|csv|tsv|tab|spc|spa|counts?)"
    r"(?:\.gz)?(?: \(F\d+\))?$",
    re.IGNORECASE,
)
SAMPLE_NAME = re.compile(
    r"(?:^|[\W_])(?:GSM|[SED]R[RSX]|SAM[NE]A?)\d{4}|^(?:TCGA|GTEX)[-._]|(?:^|\w(?=..\d))(?:样品|样本|樣品|試料)"
    r"|(?i:^(?:sample|patient|subject|mouse|donor|muestra|amostra|[ée]chantillon)[ _.-]?(?:\d|[a-z]\d*$))"
)
CONTROL = re.compile(
    r"(?<![a-z])(?:qc|blank|pool(?:ed)?|ctrl|ctl|control|wt|ko|mock|(?:un)?treated|vehicle|dmso|sham|tumou?r"
    r"|ck|rep(?=[ _.]?\d))(?![a-z])|对照",
    re.IGNORECASE,
)
# Before a number, these name variables or times, and not samples.
VARIABLE_STEMS = Terms(
    """x y v q t f d var variable item question feature feat attr attribute col column dim pc factor band wl
    ch channel sensor pixel bin age day week wk month year yr hour time round wave visit trial test
    指标 变量"""
)
PERIOD = re.compile(
    r"(?:[XY]|FY ?|YR)?(?:19|20)\d\d"
    r"(?:\.0|年度?|년| ?\[YR\d{4}\]|[-/. 年]?(?:[QM]?\d\d?|第.季度)月?(?:[-/]\d\d)?)? ?[*a-z]?"
)
UNIT_IN_NAME = re.compile(
    r"[(（\[]([^()（）\[\]]*"
    r"(?:[%/‰°℃$€£元人吨米个座台户件次辆亩顷时张所家]|\bper\b|llion|thousand)[^()（）\[\]]*"
    r"|[mkµμun]?[gmlL]|pp[mbt]|NTU|years|ha|km2?)[)）\]]\s*$"
)
# What a header row that describes the samples calls itself
ROW_TITLES = Terms(
    """group groups class label type condition treatment batch order factors phenotype genotype tissue
    分组 组别 类别 批次 处理"""
)
