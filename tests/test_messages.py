from pca_desktop.core.messages import Message


def test_chinese_keeps_a_space_only_beside_latin_letters_and_numbers():
    def log_of(*names):
        return str(Message("对 {names} 取对数", names=names))

    assert log_of("人口") == "对人口取对数"
    assert log_of("GDP") == "对 GDP 取对数"
    assert log_of("人均 GDP") == "对人均 GDP 取对数"
    assert log_of("城镇 人口") == "对城镇 人口取对数"
    assert log_of("收入，税后") == "对“收入，税后”取对数"


def test_english_keeps_its_spaces_and_quotes_a_name_with_a_comma():
    message = Message("Untick {names} now", names=["人口", "Mass, dry"])
    assert str(message) == "Untick 人口, “Mass, dry” now"


def test_a_long_list_is_cut_short_unless_it_is_asked_for_in_full():
    message = Message("Gone: {what}", what=Message("{names}", names=list("abcdefg")))
    assert str(message) == "Gone: a, b, c, d, e and 2 more"
    assert message.in_full() == "Gone: a, b, c, d, e, f, g"
