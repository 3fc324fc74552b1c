"""From a plan to the instances that answer each query. Every operation in the folder above goes through here."""
