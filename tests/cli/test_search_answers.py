def test_the_first_screen_answers_a_question_of_law(terminal):
    terminal().sees("What happened?").press("law 99", "There is no Law 99")
    terminal().sees("What happened?").press("what is a revoke", "Not following suit when able.")
