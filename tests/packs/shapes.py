"""Lists as owners have them, and the files that Notepad, Excel and Google Sheets make of them."""

import csv
import io
import json

from openpyxl import Workbook

QUESTIONS = [
    "Which sock goes missing first?",
    '"Moo" or "baa", and why?',
    "If the kettle spoke; what would it say, señor?",
]
RULES = ["Answer in a whisper.", "Mention a goose, twice."]
A, B, C = QUESTIONS

LISTS = {
    "plain": QUESTIONS,
    "spaced": [A, "", B, "", C, ""],
    "numbered": [f"1. {A}", f"2) {B}", f"(3) {C}"],
    "numbered tightly": [f"1.{A}", f"Q2: {B}", f"3 - {C}"],
    "counted": [f"9 {A}", f"10 {B}", f"11 {C}"],
    "bulleted": [f"- {A}", f"* {B}", f"•\t{C}"],
    "checklist": [f"- [ ] {A}", f"- [x] **{B}**", f"    + {C}"],
    "markdown": [
        *("# Party", "", "Add your own, please.", "## Would you?", f"- {A}", "---"),
        *(f"- {B}", "", "Food", "====", f"- {C}"),
    ],
    "titled": ["Friday Night Icebreaker List", *QUESTIONS],
    "introduced": [
        "# Party",
        "Our best questions, from many parties",
        *(f"* {q}" for q in QUESTIONS),
    ],
    "headed": ["Our party", "Questions", *QUESTIONS],
    "loosely headed": ["My questions", *QUESTIONS],
    "topics under a header": ["Questions", "FOOD", A, "Round 2", B, "Funny ones:", C],
    "from a chat": [
        "Here you go!",
        "",
        f"1. {A}",
        f"2. {B}",
        f"3. {C}",
        "",
        "Would you like more?",
    ],
    "in parts": ["Easy ones:", A, "", "The harder ones here", B, "Kitchen", C],
}
WITH_RULES = {
    "subheading": [*QUESTIONS, "Secret rules", *RULES],
    "subheading under a header": ["question", *QUESTIONS, "", "Rules for the Imp:", *RULES],
    "shouted": [*QUESTIONS, "SECRET RULES!!", *RULES],
    "announced": ["Question", *QUESTIONS, "Now the secret rules", *RULES],
    "introduced": [
        "Question",
        *QUESTIONS,
        "Here are some secret rules for the imp to follow:",
        *RULES,
    ],
    "only questions numbered": [f"1. {A}", f"2. {B}", f"3. {C}", "", "Secret rules", *RULES],
    "labelled": [
        f"Question 1: {A}",
        f"Question: {B}",
        f"Pregunta 3. {C}",
        *(f"Rule: {r}" for r in RULES),
    ],
    "rules first": ["## Imp rules", *(f"- {r}" for r in RULES), "## Food", *QUESTIONS],
}
SHEETS = {
    "numbered": [
        ["No.", "Question text", "Category"],
        *([n, q, "a"] for n, q in enumerate(QUESTIONS)),
    ],
    "misleading": [["Number", "Prompt", "Who", "Type"], *([1, q, "Ana", "fun"] for q in QUESTIONS)],
    "form": [
        ["Timestamp", "What is your name?", "What is your question?"],
        *(["2026/12/01 9:30:00", "Ana", q] for q in QUESTIONS),
    ],
    "ids": [["Question ID", "My questions", "Added"], *([1, q, "x"] for q in QUESTIONS)],
    "spanish": [["Marca temporal", "Tu pregunta"], *(["hoy", q] for q in QUESTIONS)],
    "indexed": [["", "question"], *enumerate(QUESTIONS)],
    "titled": [["Party list"], [], ["Author", "Your question"], *(["Ana", q] for q in QUESTIONS)],
    "headless": [[n, q, "house"] for n, q in enumerate(QUESTIONS, 1)],
    "unknown header": [["Frage", "Thema"], *([q, "house"] for q in QUESTIONS)],
    "form without the word": [
        ["Timestamp", "What should Santa ask?"],
        *(["9:30", q] for q in QUESTIONS),
    ],
    "form with a tick": [
        ["Your question", "I have read the rules"],
        *([q, "Yes"] for q in QUESTIONS),
    ],
    "side note": [["Question", "Season"], [A, "Summer", "love this one"], [B], [C]],
    "two columns": [["Question 1", "Question 2"], [A, C], [B]],
    "in column B": [["", q] for q in QUESTIONS],
}
JSONS = {
    "strings": QUESTIONS,
    "under a key": {"title": "Party", "data": QUESTIONS},
    "objects": [{"id": 1, "question": q, "tags": ["a"], "meta": {"b": True}} for q in QUESTIONS],
    "texts under a key": {"tags": ["a"], "questions": [{"text": q} for q in QUESTIONS]},
    "by topic": {"funny": [A, B], "tags": ["a"], "deep": [C]},
    "nested": {"topics": [{"name": "a", "questions": [A, B]}, {"name": "b", "questions": [C]}]},
    "unknown key": [{"q": q, "level": 2} for q in QUESTIONS],
}


def as_csv(rows, delimiter=","):
    text, width = io.StringIO(), max(map(len, rows))
    csv.writer(text, delimiter=delimiter).writerows([*r, *[""] * (width - len(r))] for r in rows)
    return text.getvalue()


def as_workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([cell if cell != "" else None for cell in row])
            for cell in sheet[sheet.max_row]:
                cell.data_type = "s" if cell.data_type == "f" else cell.data_type
    book.save(file)
    return file.getvalue()


def from_notepad(text, extension="txt"):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        yield f"{encoding}.{extension}", text.replace("\n", "\r\n").encode(encoding)


def from_a_spreadsheet(rows):
    yield "excel.csv", as_csv(rows).encode("cp1252")
    yield "excel-utf8.csv", as_csv(rows).encode("utf-8-sig")
    yield "excel-europe.csv", as_csv(rows, ";").encode("cp1252")
    yield "excel-unicode.txt", as_csv(rows, "\t").encode("utf-16")
    yield "sheets.csv", as_csv(rows).rstrip().encode()
    yield "sheets.tsv", "\r\n".join("\t".join(map(str, row)) for row in rows).encode()
    yield "book.xlsx", as_workbook(Sheet1=rows)


def files():
    """The shape's name, the file's name, its bytes, and the rules in it."""
    for lists, rules in ((LISTS, []), (WITH_RULES, RULES)):
        for name, lines in lists.items():
            rows = [[line.replace("\t", " ")] for line in lines]
            for file in (*from_notepad("\n".join(lines)), *from_a_spreadsheet(rows)):
                yield name, *file, rules
    for name, rows in SHEETS.items():
        yield from ((f"sheet {name}", *file, []) for file in from_a_spreadsheet(rows))
    for name, whole in JSONS.items():
        text = json.dumps(whole, indent=1, ensure_ascii=False)
        yield from ((f"json {name}", *file, []) for file in from_notepad(text, "json"))
    questions, rules = [[q] for q in QUESTIONS], [[r] for r in RULES]
    yield "named sheets", "a.xlsx", as_workbook(Questions=questions, Rules=rules), RULES
    yield "headed sheets", "a.xlsx", as_workbook(A=questions, B=[["Secret rule"], *rules]), RULES
    yield "two keys", "a.json", json.dumps({"questions": QUESTIONS, "rules": RULES}).encode(), RULES
    prompts = {"Questions": [["Prompt"], *questions], "Rules": [["Prompt"], *rules]}
    yield "sheets of prompts", "a.xlsx", as_workbook(**prompts), RULES
    sorted_rows = [*(["Question", q] for q in QUESTIONS), *(["Rule", r] for r in RULES)]
    for header in (["Category", "Prompt"], ["Is it a question or a rule?", "Your suggestion"]):
        yield from (
            (header[1], *file, RULES) for file in from_a_spreadsheet([header, *sorted_rows])
        )
