### Making, importing and sharing word lists.
