"""playaid: checked rule tables in, paper for the gaming table out."""
