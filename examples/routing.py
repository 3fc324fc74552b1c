"""Route news stories to desks by their sentence embeddings, for two tenants, and correct a mistake.

    pip install ".[embeddings]"
    apt-get install weka
    python examples/routing.py [folder with the Reuters ARFF files]

The model is all-MiniLM-L6-v2 from Sentence Transformers, in Xenova's ONNX export, which is downloaded from
Hugging Face on the first run. The stories and their topics are from Reuters-21578, Distribution 1.0: labelled
by staff of Reuters and Carnegie Group, prepared by David D. Lewis, and shipped with Weka.
"""

import random
import sys
from pathlib import Path
from uuid import uuid4

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

import ibldb
from ibldb.files import read_records

MODEL = "Xenova/all-MiniLM-L6-v2"
FOLDER = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/doc/weka/examples")
# Each tenant has desks of its own for the same topics.
DESKS = {
    "gazette": {"corn": "commodities", "grain": "commodities", "other": "general"},
    "farmwire": {"corn": "corn", "grain": "cereals", "other": "discard"},
}


class Embedder:
    def __init__(self):
        self.tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json")).compile()
        self.model = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))

    def __call__(self, texts):
        return np.array([self.embed(text) for text in texts])

    def embed(self, text):
        # A headline and a lead say what a story is about.
        ids = np.array([self.tokenizer.encode(" ".join(text.split()[:40]), padding=None).ids])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return self.model.run(None, inputs)[0][0].mean(axis=0)


def stories(part, others):
    """The texts and topics of every story on corn or other grain, and of a sample of the others."""
    corn, grain = (read_records(FOLDER / f"Reuters{topic}-{part}.arff") for topic in ("Corn", "Grain"))
    topics = {}
    for c, g in zip(corn, grain, strict=True):
        topics[c["Text"]] = "corn" if c["class-att"] == "1" else "grain" if g["class-att"] == "1" else "other"
    texts = [text for text in topics if topics[text] != "other"]
    texts += random.Random(0).sample([text for text in topics if topics[text] == "other"], others)
    return texts, [topics[text] for text in texts]


def require(condition, problem):
    if not condition:
        sys.exit(f"Wrong result: {problem}.")


def score(router, tenant, vectors, topics):
    truth = np.array([DESKS[tenant][topic] for topic in topics])
    routed = router.predict(vectors, where={"tenant": tenant})
    accuracy, baseline = np.mean(routed == truth), np.unique(truth, return_counts=True)[1].max() / len(truth)
    print(
        f"{tenant}: {accuracy:.0%} of {len(truth)} new stories routed right (one desk for all: {baseline:.0%})"
    )
    require(set(routed) <= set(DESKS[tenant].values()), f"{tenant} was given another tenant's desk")
    require(accuracy > baseline + 0.2, f"{tenant}'s routing is poor")


def correct(router, texts, vectors, topics):
    """Put farmwire's first mistake right. Storing the story with its desk is all the training there is."""
    farmwire, gazette = {"tenant": "farmwire"}, {"tenant": "gazette"}
    truth = [DESKS["farmwire"][topic] for topic in topics]
    routed, others_before = router.predict(vectors, where=farmwire), router.predict(vectors, where=gazette)
    wrong = np.flatnonzero(routed != np.array(truth))[0]
    story = vectors[wrong : wrong + 1]

    print(
        f"\nfarmwire sent this to {routed[wrong]}, and it belongs to {truth[wrong]}:\n  {lead(texts[wrong])}"
    )
    print("The stories behind that answer:")
    for neighbor in router.neighbors(story, where=farmwire)[0]:
        print(f"  {neighbor.distance:.2f}  {neighbor.target:8} {neighbor.metadata['lead']}")

    router.add(story, [truth[wrong]], metadata={**farmwire, "lead": lead(texts[wrong])})
    desk = router.predict(story, where=farmwire)[0]
    require(desk == truth[wrong], "the correction had no effect")
    require((router.predict(vectors, where=gazette) == others_before).all(), "the correction reached gazette")
    print(f"After one add it goes to {desk}, and none of gazette's answers has changed.")


def lead(text):
    return " ".join(text.split())[:70]


def main():
    if not (FOLDER / "ReutersCorn-train.arff").exists():
        sys.exit(
            f"{FOLDER} lacks the Reuters files. Install Debian's weka package, or name Weka's data folder."
        )
    embed = Embedder()
    (texts, topics), (new_texts, new_topics) = stories("train", 300), stories("test", 80)
    vectors, new_vectors = embed(texts), embed(new_texts)

    with ibldb.connect() as db:
        router = db.create(f"example-routing-{uuid4().hex[:8]}", metric="cosine", weights="distance")
        try:
            for tenant, desks in DESKS.items():
                metadata = [{"tenant": tenant, "lead": lead(text)} for text in texts]
                router.add(vectors, [desks[topic] for topic in topics], metadata=metadata)
            print(f"Stored {len(texts)} stories for each of {len(DESKS)} tenants, in one collection.\n")
            for tenant in DESKS:
                score(router, tenant, new_vectors, new_topics)
            correct(router, new_texts, new_vectors, new_topics)
        finally:
            db.drop(router.name)


if __name__ == "__main__":
    main()
