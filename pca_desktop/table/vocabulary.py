"""The words by which cells, rows and columns are known, in the languages that users write in."""

import re
import unicodedata


def _words(text: str) -> frozenset[str]:
    """Lower-case entries between spaces; `_` is a space inside an entry."""
    return frozenset(word.replace("_", " ") for word in text.split())


def words_of(name: str) -> list[str]:
    """`SampleID (old)` and `sample_id_2` both give `sample`, `id`."""
    name = re.sub(r"[(\[].*", "", unicodedata.normalize("NFKC", name).replace("N°", "No")) or name
    return re.findall(r"[^\W\d_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


class Terms:
    """Words to look for in a name. Chinese, Japanese and Korean ones need no spaces around them,
    nor does one marked as the end of a compound, like `-gruppe`."""

    def __init__(self, text: str) -> None:
        self.all = _words(text)
        self.unspaced = tuple(word for word in self.all if len(word) > 1 and word[0] >= "\u3000")
        self.endings = (*self.unspaced, *(word[1:] for word in self.all if word[0] == "-"))

    def equal(self, words: list[str]) -> bool:
        return " ".join(words) in self.all or "".join(words) in self.unspaced

    def end(self, words: list[str]) -> bool:
        return any(w in self.all or w.endswith(self.endings) for w in words[-1:]) or self.equal(words)

    def occur(self, words: list[str]) -> bool:
        return self.end(words) or any(word in self.all or word.startswith(self.unspaced) for word in words)


# Cells. No-value words are compared without their points and spaces.
BLANKS = ("", "NA", "NaN", "nan", "NULL", "null", ".", "..")
NO_VALUE = _words(
    """na n/a nan null none nil nd n/d nq nm nt nr ns n/f bd bdl bld blq bql lod loq loi dl mdl
    missing
    unknown notdetected notavailable notmeasured nodata trace tr inf +inf -inf infinity -infinity ∞ -∞
    error err x nn nb nv ka k/a nc sd s/d fehlt нд н/д но н/о нет нетданных 未检出 未檢出 未检 未测 未測
    未测定 未測定 缺失 缺测 缺測 缺考 缺 无 無 空 暂无 无数据 未知 痕量 不详 不明 不検出 未検出 検出せず
    欠測 欠損 なし 불검출 결측 없음"""
)
CURRENCY = r"(?:US|HK|NT|[ACRS])?\$|[€£¥₩₽₹₺฿₫₪]|USD|EUR|GBP|CNY|RMB|JPY|CHF"
MULTIPLIERS = {"万": 4, "萬": 4, "亿": 8, "億": 8}
# After a number these make a name, such as "class 3", and not a quantity.
NOT_UNITS = _words("号 號 班 组 組 级 級 期 类 類 区 區 型 批 届 楼 番 位 年级 st nd rd th er e º ª")
UNIT_HEADINGS = Terms("unit units einheit unité unidad единицы 单位 單位 単位 단위")
UNITS = _words(
    """g kg mg µg μg ug ng t l ml µl μl m cm mm µm μm um nm km m2 m3 m² m³ cm2 cm3 ha s sec ms min h hr d
    day days yr year years k c f degc deg ppm ppb ppt psu ntu mol mmol pa kpa hpa mpa bar mbar psi mmhg v
    mv a ma w kw kwh j kj kcal hz rpm bpm db au a.u. n lb in ft mph usd eur count unitless ph 元 万元 亿元
    萬元 億元 円 人 万人 萬人 个 個 件 次 岁 歲 年 天 分 秒 米 厘米 毫米 克 千克 公斤 毫克 吨 万吨 公顷 亩
    度 无量纲 г кг мг м см мм л мл шт руб"""
)

# Rows
TOTALS = Terms(
    """total totals subtotal sub_total grand_total overall sum sums mean means average averages avg summe
    gesamt insgesamt gesamtsumme gesamtergebnis zwischensumme mittelwert durchschnitt totaux total_général
    sous_total somme moyenne ensemble suma promedio media média total_general totale somma soma totaal
    gemiddelde summa razem suma_całkowita średnia celkem toplam ortalama итого итог всего сумма среднее
    общий_итог 合计 总计 小计 共计 总和 求和 汇总 平均 均值 平均值 平均数 平均分 全国 全省 全市 合計 總計
    小計 總和 総計 総数 平均値 全國 計 算术平均值 几何平均值 lod loq detection_limit 检出限 합계 총계 소계
    평균 missing_data_freq"""
)
# Also the names of people and places, so never enough alone.
STATISTICS = Terms(
    """min max minimum maximum median sd std stdev std_dev stddev standard_deviation se sem cv rsd var
    variance range n count all world standardabweichung stabw anzahl écart_type médiane mediana mínimo
    máximo desviación_estándar минимум максимум медиана 最小 最大 最小值 最大值 最小値 最大値 中位数
    中央値 标准差 标准偏差 標準差 標準偏差 方差 变异系数 计数 样本数 极小值 极大值 最高 最低 最高分 最低分
    最高值 最低值 极差 标准误 偏度 峰度 표준편차 최소 최대 최소값 최대값 st_dev skewness kurtosis
    desvio_padrão maks odch_std odchylenie_standardowe standart_sapma ст_откл"""
)

# Columns
PIVOT_CORNERS = Terms(
    """row_labels zeilenbeschriftungen étiquettes_de_lignes etiquetas_de_fila rótulos_de_linha 行标签 列標籤
    行ラベル 행_레이블"""
)
IDS = Terms(
    """id uid uuid identifier identifiant identificador -kennung -nummer code código codigo zip zipcode
    postcode plz fips phone barcode seqn код ид 编号 序号 学号 工号 考号 账号 卡号 单号 证号 样号 样品号
    样本号 号码 编码 代码 代号 邮编 电话 手机号 編號 序號 學號 代碼 番号 コード 번호 코드"""
)
CONTACTS = Terms(
    """ip ipaddress address addr email mail phone telephone tel mobile cellphone fax whatsapp wechat qq ssn
    -adresse telefon téléphone courriel teléfono correo dirección endereço телефон адрес почта 来自ip ip地址
    地址 住址 邮箱 郵箱 邮件 电话 電話 手机 手機 手机号 手机号码 电话号码 联系方式 微信 微信号 qq号 身份证
    身份证号 身份证号码 住所 メール アドレス 주소 이메일 전화번호"""
)
# An ID only where the numbers hardly repeat: NO is also a gas.
SERIALS = Terms("no nr num number numéro numero número номер # lp lfd_nr no_п_п sıra_no s_no sl_no sr_no")
# An ID only where the numbers count: an index or an observation may also be what was measured.
COUNTERS = Terms(
    """index obs observation run run_order std_order order trial test experiment exp seq sequence item entry
    injection scan measurement reading lauf versuch messung essai ensayo ensaio опыт 试验 实验 试验号 实验号
    次序 顺序 序 試驗 實驗 実験 試行 실험"""
)
# An ID only as the whole name.
SUBJECTS = Terms(
    """sample subject patient participant respondent case record row obs observation index idx unnamed
    name specimen serial student country plot quadrat animal mouse probe proband échantillon muestra amostra
    образец проба 样品 样本 样地 样方 樣品 樣本 被试 名称 姓名 地区 試料 サンプル 시료"""
)
# Before "id" with no space, as in userid.
OWNERS = Terms(
    """f i p s h r user resp subj cust customer client emp employee hh household fam family person item
    school"""
)
# How a trial was run, which is seldom the first thing to colour by.
SESSIONS = Terms("judge assessor panelist panellist taster session qc flag juge séance seance 评委 品评员")
GROUPS = Terms(
    " ".join(SESSIONS.all)
    + """ breed strain class group grp cluster label target type cat category species cultivar variety
    genotype treatment
    condition diagnosis outcome cohort batch lot block plate replicate replication rep reps
    field campo farm locality location province site station region sex gender
    race ethnicity -klasse -gruppe -kategorie typ sorte charge geschlecht behandlung standort classe
    groupe catégorie espèce sexe traitement clase grupo categoría categoria tipo especie sexo tratamiento
    gruppo класс группа категория тип вид сорт пол 组 組 类 類 班 组别 分组 类别 分类 类型 种类 品种 性别
    班级 批次 处理 产地 区域 标签 重复 組別 分組 類別 分類 類型 種類 品種 性別 班級 群 区分 クラス
    グループ 그룹 분류 年级 年級 专业 职业 職業 行业 民族 省份 婚姻状况 样点 采样点 站点 点位 小区 성별
    집단 grupa klasa płeć gatunek grup sınıf cinsiyet"""
)
# Numbered parts of a territory, though an area may also be measured.
ZONES = Terms("area zone district division sector ward county basin stratum 区 片区 分区 流域")
# "I enjoy my class" is an item to be rated.
STATEMENT = re.compile(r"\bI [a-z]+ \w|\b(?:[Mm]y|[Ii]ch|[Mm]eine?)\b|我|私[はの]")
HOW_MANY = re.compile(
    r"^\W*\d*\W*(?:number of|no\.? of|how (?:many|old|long)|years of|duration of)\b", re.IGNORECASE
)
# Measured, even where the rows happen to take each value in turn.
QUANTITIES = Terms(
    """age dose weight height length depth temperature score alter dosis gewicht âge poids edad idade peso
    wiek yaş возраст доза 年龄 年齡 年齢 剂量 体重 身高 深度 温度 得分 나이"""
)
# Columns that mark the export of a survey tool, and the numbers that it adds to the answers.
SURVEY_MARKS = _words(
    """responseid recordeddate ipaddress collectorid submitdate startlanguage questnnr 提交答卷时间 来自ip
    开始答题时间"""
)
SURVEY_RECORDS = _words(
    """status progress duration finished locationlatitude locationlongitude qrecaptchascore lastpage seed
    qrelevantidduplicatescore qrelevantidfraudscore maxpage missrel 所用时间 答题时长 作答时长 答题时间
    recipientfirstname recipientlastname recipientemail externalreference externaldatareference
    distributionchannel userlanguage consent 来源 来源详情"""
)
PAGE_TIMERS = re.compile(
    r"first.?click|last.?click|page.?submit|click.?count|^interviewtime$|^grouptime\d|^time(?:\d{3}|_sum|_rsi)$",
    re.IGNORECASE,
)
TIMERS = Terms(
    "time timer timing duration -elapse elapsed latency rt -seconds seconds secs 用时 时长 耗时 所用时间"
)
WEIGHTS = Terms("weight weights wt wgt wght gewicht poids peso pond")
SURVEY_WEIGHTS = re.compile(
    r"(?:survey|sampling|design|post.?strat\w*|raking|raked|calibrat\w+|respondent|household|person|case)"
    r"[ _.]?(?:weight|wt|wgt)s?$|^(?:p|d|an|psp|f)we?i?ght$|^wtss|^wt(?:int|mec)|^finalwt$|^fnlwgt$|"
    r"^(?:抽样|样本|调查|个人|家庭)?权[重数]$|pondération|gewichtung",
    re.IGNORECASE,
)
BACKGROUND = Terms(
    """age gender sex education educ edu degree income salary marital married occupation employment
    employed job tenure religion race ethnicity nationality language country state city province urban rural
    children household hhsize major faculty department grade alter bildung einkommen âge edad idade 年龄 年齡
    年龄段 性别 学历 學歷 教育程度 文化程度 收入 月收入 年收入 婚姻 婚姻状况 职业 工龄 工作年限 户籍 户口
    政治面貌 居住地 城市 年级 专业 职位 职称 岗位"""
)
SUMS = Terms("total totals sum grand_total summe gesamt suma totale итого 总分 總分 总计 合计 合計 总和")
SCORES = Terms(
    """total sum mean average avg composite score points sc gesamt summe moyenne
    总分 總分 总成绩 总计 合计 均分
    平均 平均分 均值 总分成绩 总评 综合得分 综合评分 得分"""
)
# What methods of ranking and of reduction give.
RESULTS = re.compile(
    r"(?<![a-z])(?:topsis|vikor|gra|ahp|pca|z.?score)(?![a-z])|^(?:pc|factor) ?\d$|^fac\d+_\d+$|"
    r"主成分|因子得分|综合得分|熵权|关联度|贴近度",
    re.IGNORECASE,
)
# After or before the name of a measurement.
UNCERTAINTY = (
    r"(?!(?-i:Se(?![a-z])))"  # so spelt, it is selenium
    r"(?:[12] ?)?(?:err(?:ors?)?|s\.?[de]\.?|sem|std(?:ev|err)?|sigma|σ|unc(?:ertainty)?|rsd|±|\+/-"
    r"|误差|标准[差误])"
)
DEPTHS = Terms("depth tiefe profondeur profundidad profundidade 深度")
LATITUDES = Terms("latitude latitud latitudine breitengrad широта 纬度 緯度 北纬 위도 northing")
LONGITUDES = Terms("longitude longitud longitudine längengrad долгота 经度 經度 経度 东经 경도 easting")
POSITIONS = Terms(
    " ".join(LATITUDES.all | LONGITUDES.all)
    + " lat lon long lng utm gps coord coordinate coordinates elevation elev altitude 海拔 坐标"
)
RANKS = Terms(
    "rank ranking rang classement rango platz место 排名 名次 位次 排序 排行 班排 年排 级排 校排 順位 순위"
)
YEARS = Terms(
    "year yr jahr année annee año ano anno jaar rok yıl год time period 时间 時間 年 年份 年度 연도 년"
)
YEAR_IN_A_NAME = re.compile(r"(?<![\d.])(?:19[5-9]|20[0-3])\d(?![\d.])")
MONTHS = Terms("month mon monat mois mes mês mese maand miesiąc ay месяц 月 月份 월")
DAYS = Terms("day tag jour día dia giorno dag dzień gün день 日 일")
QUARTERS = Terms("quarter qtr quartal trimestre квартал 季度 四半期 분기")
# When a sample was taken, counted from the start of a study.
OCCASIONS = Terms("day week visit round wave timepoint time_point period season cycle stage 周次 轮次 期次")
DATES = Terms(
    "date datetime timestamp datum fecha data tarih дата 日期 年月 年月日 日付 日時 时间戳 날짜 일자"
)
# Found in the value labels of rating scales.
RATINGS = re.compile(
    r"agree|satisf|never|always|often|likely|important|poor|excellent|very |not at all|stimme|trifft|"
    r"zufrieden|\bnie\b|sehr |d.accord|jamais|acuerdo|nunca|соглас|никогда|同意|满意|滿意|満足|符合|非常|"
    r"从不|從不|经常|总是|重要|赞同|认同|そう思|あてはま|그렇다",
    re.IGNORECASE,
)
