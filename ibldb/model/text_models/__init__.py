"""Sentence-embedding models, in the layout of Sentence Transformers. They need the `embeddings` extra."""
