import copy
import pickle

from engine.sentences import Points, say, say_all, worded


def test_only_points_are_counted_in_ones():
    sentence = say("{} bid {:,} with {} in {} tricks", "R2 {0} 250", Points(12500), "10♠", 10)
    assert sentence == worded(sentence, False) == "R2 {0} 250 bid 12,500 with 10♠ in 10 tricks"
    assert worded(sentence, True) == "R2 {0} 250 bid 1,250 with 10♠ in 10 tricks"
    assert worded("Bid 250", True) == "Bid 250"


def test_a_part_of_ten_is_not_lost():
    assert worded(say("{:+} {}", Points(-250), Points(125)), True) == "-25 12.5"


def test_a_sentence_keeps_its_facts_when_nested_copied_or_pickled():
    sentence = say("{}.", say_all(say("{} {}", name, Points(40)) for name in "ABC"))
    for same in sentence, copy.deepcopy(sentence), pickle.loads(pickle.dumps(sentence)):
        assert worded(same, True) == "A 4, B 4 and C 4."
