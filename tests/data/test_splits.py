import json

from metaicl.data.splits import Split
from metaicl.settings import shipped

PAPERS = sorted(shipped("split").keys() - {"development"})


def test_the_papers_seven_splits_ship_with_that_of_its_study_of_instructions():
    splits = {name: Split.load("split", name) for name in PAPERS}
    study = splits.pop("hr_to_lr_noinst")
    assert (len(splits), len(study.train), len(study.test)) == (7, 32, 12)
    assert (len(splits["hr_to_lr"].train), len(splits["hr_to_lr"].test)) == (61, 26)


def test_splits_are_the_papers_but_never_train_on_a_target(real_data):
    paper = json.loads((real_data / "splits.json").read_text())
    for name in PAPERS:
        ours, theirs = Split.load("split", name), paper[name]
        assert list(ours.train) == [task for task in theirs["train"] if task not in theirs["test"]]
        assert list(ours.test) == theirs["test"]
        assert list(ours.unseen_domain) == theirs["unseen_domain_test"]


def test_the_development_split_divides_the_meta_training_tasks_and_has_no_target():
    development, main = Split.load("split", "development"), Split.load("split", "hr_to_lr")
    assert sorted(development.train + development.test) == sorted(main.train)
