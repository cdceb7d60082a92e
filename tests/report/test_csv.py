import pandas as pd

from sovneg.report.files import safe_csv


def test_no_escape_byte_reaches_a_csv_file():
    text = safe_csv(pd.DataFrame({"quote\x07": ["\x1b[2Jgone\r\nnext"], "model": pd.Categorical(["a\x9b"])}))
    assert text == 'quote\\x07,model\n"\\x1b[2Jgone\nnext",a\\x9b\n'
