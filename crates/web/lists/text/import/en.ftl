import-title = Import words
import-action = Add the words
create = Create
paste-note = One a line. A clue and a category may follow, after commas.
paste-example = owl, Hoots at night, Birds
choose-file = Choose a file
file-kinds = Text, a spreadsheet or flash cards, up to { NUMBER($megabytes) } MB
imported =
    { $count ->
        [one] { $count } word added or changed
       *[other] { $count } words added or changed
    }

## The preview. $found is "2 words found".

preview = Preview
summary =
    { $found }, { $skipped ->
        [0] none skipped
       *[other] { $skipped } skipped
    }
summary-with-known =
    { $found }, { NUMBER($known) } in the list already, { $skipped ->
        [0] none skipped
       *[other] { $skipped } skipped
    }
only-skipped = Show only what was skipped
line = Line
row-is-heading = A heading: the category of the words beneath.
row-is-description = This describes the file.
row-skipped = Skipped. { $reason }
skip-title = It looks like a title.
skip-header = It looks like a header.
skip-comment = It is a comment.
skip-missing-word = Its word is missing.
skip-duplicate = “{ $word }” is on line { NUMBER($line) } already.

## How the file is read

sheet = Sheet
separator = Separator
separator-none = None
separator-comma = Comma
separator-semicolon = Semicolon
separator-tab = Tab
separator-dash = Dash
separator-space = Space
separator-spaces = Several spaces
separator-other = Other
separator-typed = Between the columns
column-of-words = Word column
column-of-clues = Clue column
column-of-categories = Category column
column = { NUMBER($number) }: { $first-cell }
column-all = All of them
column-none = None
more-choices = More choices
encoding = Encoding
quotes = Quotes over several lines
quotes-guessed = Automatic
every-line = Read every line
every-line-note = No line is a title, a header, a heading or a comment

## Where a file can be read in two ways

doubt-sheet = The workbook has several sheets. Which one is the list?
doubt-quote = A quote opens on line { NUMBER($first) } and closes only on line { NUMBER($last) }. What are these lines?
doubt-grid = From line { NUMBER($line) } on, every cell could be a word. Which is right?
doubt-order = From line { NUMBER($line) } on, the clues seem to come before the words. Which is right?
answer-rows = Each line is a row
answer-one-cell = They are one cell
answer-grid = Every cell is a word
answer-table = Each row is a word and its clue
answer-clues-first = The clues come first
answer-words-first = The words come first
