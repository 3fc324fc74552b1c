"""Route news stories to desks by their sentence embeddings, for two tenants, and correct a mistake.

    pip install ".[embeddings]"
    apt-get install weka
    python examples/routing.py [folder with the Reuters ARFF files]

The model is all-MiniLM-L6-v2 from Sentence Transformers, which is downloaded from Hugging Face on the first
run. The stories and their topics are from Reuters-21578, Distribution 1.0: labelled
by staff of Reuters and Carnegie Group, prepared by David D. Lewis, and shipped with Weka.
"""

import random
import sys
from pathlib import Path
from uuid import uuid4

import numpy as np

import ibldb
from ibldb.files import read_records

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
FOLDER = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/doc/weka/examples")
# Each tenant has desks of its own for the same topics.
DESKS = {
    "gazette": {"corn": "commodities", "grain": "commodities", "other": "general"},
    "farmwire": {"corn": "corn", "grain": "cereals", "other": "discard"},
}


def stories(part, others):
    """The texts and topics of every story on corn or other grain, and of a sample of the others."""
    corn, grain = (read_records(FOLDER / f"Reuters{topic}-{part}.arff") for topic in ("Corn", "Grain"))
    topics = {}
    for c, g in zip(corn, grain, strict=True):
        # A headline and a lead say what a story is about.
        lead = " ".join(c["Text"].split()[:40])
        topics[lead] = "corn" if c["class-att"] == "1" else "grain" if g["class-att"] == "1" else "other"
    texts = [text for text in topics if topics[text] != "other"]
    texts += random.Random(0).sample([text for text in topics if topics[text] == "other"], others)
    return texts, [topics[text] for text in texts]


def require(condition, problem):
    if not condition:
        sys.exit(f"Wrong result: {problem}.")


def score(router, tenant, texts, topics):
    truth = np.array([DESKS[tenant][topic] for topic in topics])
    routed = router.predict({"story": texts}, where={"tenant": tenant})
    accuracy, baseline = np.mean(routed == truth), np.unique(truth, return_counts=True)[1].max() / len(truth)
    print(
        f"{tenant}: {accuracy:.0%} of {len(truth)} new stories routed right (one desk for all: {baseline:.0%})"
    )
    require(set(routed) <= set(DESKS[tenant].values()), f"{tenant} was given another tenant's desk")
    require(accuracy > baseline + 0.2, f"{tenant}'s routing is poor")
    return routed


def correct(router, texts, topics, routed):
    """Put farmwire's first mistake right. Storing the story with its desk is all the training there is."""
    farmwire, truth = {"tenant": "farmwire"}, [DESKS["farmwire"][topic] for topic in topics]
    wrong = np.flatnonzero(routed["farmwire"] != np.array(truth))[0]
    story = {"story": texts[wrong]}

    print(f"\nfarmwire has a story that belongs to {truth[wrong]}. The answer, and the stories behind it:\n")
    print(router.explain(story, where=farmwire)[0])

    router.add({**story, **farmwire, "desk": truth[wrong]})
    desk = router.predict(story, where=farmwire)[0]
    require(desk == truth[wrong], "the correction had no effect")
    others = router.predict({"story": texts}, where={"tenant": "gazette"})
    require((others == routed["gazette"]).all(), "the correction reached gazette")
    print(f"\nAfter one add it goes to {desk}, and none of gazette's answers has changed.")


def main():
    if not (FOLDER / "ReutersCorn-train.arff").exists():
        sys.exit(
            f"{FOLDER} lacks the Reuters files. Install Debian's weka package, or name Weka's data folder."
        )
    (texts, topics), (new_texts, new_topics) = stories("train", 300), stories("test", 80)
    rows = [
        {"story": text, "tenant": tenant, "desk": desks[topic]}
        for tenant, desks in DESKS.items()
        for text, topic in zip(texts, topics, strict=True)
    ]

    with ibldb.connect() as db:
        name = f"example-routing-{uuid4().hex[:8]}"
        router = db.create(
            name, rows, target="desk", metadata_columns=["tenant"], text_model=MODEL, weights="distance"
        )
        try:
            print(f"Stored {len(texts)} stories for each of {len(DESKS)} tenants, in one collection.\n")
            routed = {tenant: score(router, tenant, new_texts, new_topics) for tenant in DESKS}
            correct(router, new_texts, new_topics, routed)
        finally:
            db.drop(router.name)


if __name__ == "__main__":
    main()
