provisions:
  20F: {title: Explanation of calls}
  20F1:
    text: >-
      Until the final pass, a player whose turn it is to call may ask what the opponents' auction means. The answer covers
      the calls made, the relevant calls that could have been made instead, and what the pair understands from the choice.
      The partner of the player who made the call should answer, unless the director says otherwise. The asker's partner
      has to wait for a turn before adding a question. Written answers are a matter for regulation. Questions and
      answers can bring in Law 16.
    readings:
      - authority: WBF Commentary
        text: >-
          A player alerts and explains the real agreement, even after a misbid, and even if only partner's alert brought
          it back to mind. That reminder may be used for disclosure, but never for choosing a call.
      - authority: WBF Commentary
        text: >-
          A player who means to pass may still ask, but one who knows the answer should not. Whether a player asks must not
          be predictable from the hand.
      - authority: WBF minutes, 2008 and 2010
        text: No answer is owed about an imaginary auction, or about what the same call would mean under another method.
      - authority: WBF minute, 1998
        text: >-
          If a player knows that a call is artificial but has forgotten the agreement, the director may send that player
          away while partner explains. This is not for a call with no agreed meaning.
      - authority: WBF minute, 1998
        text: >-
          The player who made a call may be questioned only with the director's consent and in partner's absence, and
          never as a check on partner's answer.
      - authority: WBF minute, 2010
        text: Opponents are owed the agreements, not news of a misunderstanding. They may guess at one at their own risk.
  20F1 fn: A player whom the laws oblige to pass may not ask.
  20F2: >-
    From the final pass to the end of play, a defender whose turn it is to play may ask about the other side's auction.
    When it is declarer's or dummy's turn to play, declarer may ask about the defenders' calls and carding agreements.
    The answer should be as full as in the auction, and come from the partner of the player concerned.
  20F3: A player may ask about one call alone, but Law 16B1 may then apply.
  20G: {title: Improper questions and aids}
  20G1: A player may not ask a question purely for partner's benefit.
  20G2: A player may not ask a question purely to draw a wrong answer from an opponent.
  20G3: >-
    In the auction period and the play, players may not look at their own system card or notes, unless the regulating
    authority allows it. Law 40B2(b) makes one exception.
  40B2(b):
    text: >-
      From the start of the auction period to the end of play, players may not look at their own system card. Declarer and
      dummy alone may do so between the final pass and the faced lead. The regulating authority may rule otherwise.
    readings:
      - {authority: "WBF minute, 2009", text: "Between boards, players may read their own card and notes, subject to regulation."}
  40B2(c): Unless the regulating authority rules otherwise, a player may read the opponents' system card at four times.
  40B2(c)(i): It may be read before the auction starts.
  40B2(c)(ii): It may be read between the final pass and the faced opening lead.
  40B2(c)(iii): During the auction and the play, it may be read only at the player's own turn.
  40B2(c)(iv):
    text: It may be read in order to give a correct answer when an opponent asks about partner's call or play.
    readings:
      - {authority: WBF Commentary, text: This is meant for an answer that depends on what an opponent's earlier call showed.}
  40B2(d): >-
    In the auction period and the play, a player has no right to anything that helps with memory, arithmetic or technique,
    unless the regulating authority allows it.
  40B5: {title: A full explanation}
  40B5(a): >-
    A player who is asked about partner's call or play shall give everything special that agreement or experience
    with this partner reveals. What follows from general bridge knowledge need not be spelt out.
  40B5(b): If an explanation left out something crucial to an opponent's choice, and damage followed, the director adjusts the score.

irregularities:
  question-about-call:
    title: Asking and answering questions
    summary: Who may ask about a call, who answers, and how much must be said
    aliases: [improper-question, forgot-agreement, disclosure, asking-for-partner]
    law: [20F1, 20F2, 20G, 40B5]
    who: Who asked, or whose answer is in doubt?
    roles: {offender: the player, partner: "the player's partner", players-partner: "the player's partner"}
    decision: question-about-call
    see-also: [misinformation, auction-procedure]
  memory-aid:
    title: System card or memory aid
    summary: A player looked at a system card, notes or a scoring table
    aliases: [system-card, convention-card, crib-sheet, looked-at-notes]
    law: [40B2, 20G3]
    who: Who looked, or wants to?
    roles: {offender: the player, partner: "the player's partner", players-partner: "the player's partner"}
    decision: memory-aid

facts:
  question-issue:
    ask: Is the trouble with the question or with the answer?
    complete: yes
    choices:
      question: {label: "The question: who asked, when or why", means: The dispute is about a question}
      answer: {label: "The answer: who gives it, or what it must say", means: The dispute is about an answer}
  question-problem:
    ask: When and why did {offender} ask?
    test: A player may ask in turn about the opponents' actual calls, unless bound to pass, but not only to help partner or trap an opponent.
    by: director
    decision: asking-about-call
    law: [20F1, 20F2, 20G]
    board: {is: out-of-turn, has: {kind: must-pass, who: offender}}
    help: Ask the player, away from the table, why the question was asked. Judge a purpose only after hearing the answer.
    choices:
      own-turn:
        label: "In turn, to find out"
        means: "{Offender} asked in turn, to find out"
        outcome:
          id: question.allowed
          law: [20F1, 20F2, 20F3]
          verdict: "{Offender} was entitled to ask."
          say: At your turn you may ask about the auction or one call, even if you then pass, unless told to pass.
          more: Players may ask during the play too, and declarer may ask about leads and signals.
          then: question-information
      out-of-turn:
        label: "Out of turn, as dummy, or when bound to pass"
        means: "{Offender} had no right to ask at that moment"
        outcome:
          id: question.out-of-turn
          law: [20F1, 20F1 fn, 20F2, 41B]
          verdict: "{Offender} may not ask at that moment."
          say: >-
            You may ask only at your own turn, even to add to partner's question. Dummy may not ask, and nor may a player
            who has to pass. While the opening lead is face down, declarer and the leader's partner may both ask.
          then: question-information
      for-partner:
        label: Only so that {partner} would hear
        means: The question was only for partner's benefit
        outcome:
          id: question.for-partner
          law: [20G1, 90A]
          say: "{Offender} may not ask a question just so that {partner} hears the answer."
          verdict: same
          do: Consider a warning or a procedural penalty.
          then: question-information
      to-trap:
        label: Only to draw a wrong answer
        means: The question was only meant to draw a wrong answer
        outcome:
          id: question.to-trap
          law: [20G2, 90A, 12A1]
          say: "{Offender} may not ask a question just to draw a wrong answer."
          verdict: same
          do: Consider a warning or a procedural penalty. You may adjust the score for any damage to {opponents}.
      shows-holding:
        label: Only ever with a certain kind of hand
        means: "{Offender} asks only with a certain kind of hand"
        outcome:
          id: question.shows-holding
          law: [16B1, 20F1, 73B]
          authority: WBF Commentary
          verdict: "In private, or after play: {offender} may not ask in a way that describes the hand."
          say: Asking only with a certain kind of hand is not allowed.
          then: question-information
      hypothetical:
        label: About a method or auction that did not arise
        means: The question is hypothetical
        outcome:
          id: question.hypothetical
          law: 20F1
          authority: WBF minutes, 2008 and 2010
          say: That question need not be answered.
          verdict: same
          also:
            - {law: 20F1, say: "You may ask about the calls made and the others available, but not about another method."}
    examples:
      - {text: "On turn, a player asks what an alerted 2C shows, and then passes.", answer: own-turn}
      - {text: "A player who knows the convention well asks about it, so that a novice partner will hear.", answer: for-partner}
      - {text: "A player has read the meaning on the card, and asks in the hope that the opponent has forgotten it.", answer: to-trap}
      - {text: "A player asks about 1C when holding good clubs, and at no other time.", answer: shows-holding}
  answer-problem:
    ask: What is the matter with the answer?
    law: [20F1, 40B5(a)]
    choices:
      too-little: {label: "{Opponents} want to be told more", means: "{Opponents} want a fuller answer"}
      wrong: {label: It was wrong, means: The answer is said to be wrong}
      forgotten: {label: "{Offender} knows that the call is artificial, but forgets the meaning", means: "{Offender} has forgotten the agreement"}
      undiscussed: {label: "{Offender} says that there is no agreement", means: The pair has no agreement}
      wrong-player: {label: "The player who made the call was asked, or answered", means: The player who made the call was asked or answered}
      exposes-error: {label: A true alert or answer would show up an earlier mistake, means: A true answer would show up an earlier mistake}
  aid-consulted:
    ask: What did {offender} look at, or ask to?
    law: [40B2, 20G3]
    choices:
      own-card: {label: That side's own system card or notes, means: The player's own system card or notes}
      opponents-card: {label: The opponents' system card, means: The opponents' system card}
      other-aid: {label: "A scoring table, scorecard, law book or other aid", means: An aid to memory or calculation}
  aid-moment:
    ask: When?
    law: [40B2(b), 40B2(c), 17A]
    authority: WBF Commentary
    help: A look at the opponents' card is made to answer a question when the answer depends on what an opponent's earlier call showed.
    choices:
      own-turn: {label: "In the auction or play, at {offender}'s turn", means: "It was {offender}'s turn"}
      other-turn: {label: "In the auction or play, at another's turn", means: "It was not {offender}'s turn"}
      to-answer: {label: While answering an opponent's question, means: "{Offender} was answering a question"}
      declaring-before-lead: {label: "Between the final pass and the lead, as declarer or dummy", means: Declarer or dummy looked before the lead}
      defending-before-lead: {label: "Between the final pass and the lead, as a defender", means: A defender looked before the lead}
      before-auction: {label: "With cards in hand, before the first call", means: The auction period had begun but nobody had called}
      between-boards: {label: Before either partner took cards from the board, means: The auction period had not begun for that side}

seating:
  - {when: {aid-moment: declaring-before-lead}, player: offender, sits: [same, opposite], of: declarer, why: The declaring side is declarer and dummy.}
  - {when: {aid-moment: defending-before-lead}, player: offender, sits: [left, right], of: declarer, why: A defender sits next to declarer.}

decisions:
  question-about-call:
    title: Asking and answering questions
    by-answer:
      question-issue: {question: asking-about-call, answer: answering-about-call}

  answering-about-call:
    title: The duty to answer
    rules:
      - id: answer.in-full
        when: {answer-problem: too-little}
        law: [40B5(a), 20F1]
        verdict: "{Opponents} are owed a full answer."
        say: >-
          Tell them everything that you know from your agreements or from playing together, including the other calls that
          {partner} could have made. You need not give general bridge knowledge, or describe your hand.
        also:
          - {law: 20F1, authority: "WBF minute, 2010", more: "The opponents are owed the agreements, not news of a misunderstanding."}
        follow-ups:
          - {when: If something that mattered was left out, say: Call me back., law: 40B5(b), irregularity: misinformation}
      - id: answer.forgotten
        when: {answer-problem: forgotten}
        law: [20F1, 16B1]
        authority: WBF minute, 1998
        do: You may send {offender} away from the table while {partner} gives the agreement.
        verdict: same
        also:
          - law: 16B1
            say: "{Partner} must carry on as if the call had been understood."
            do: Stay until the board is finished.
      - id: answer.undiscussed
        when: {answer-problem: undiscussed}
        law: [75D2, 40B5(a), 20F1]
        authority: WBF minutes, 1998 and 2000
        verdict: "{Opponents} are told that there is no agreement, and not what the call was meant to show."
        say: Do not guess. Give anything that bears on it, such as your agreements on similar calls.
        do: Do not send {offender} away for {partner} to explain.
      - id: answer.wrong-player
        when: {answer-problem: wrong-player}
        law: [20F1, 16B1]
        say: The partner of the player who made the call gives the answer.
        verdict: same
        also:
          - {law: 16B1, say: "If a player has explained their own call, partner must not use what was said."}
          - law: 20F1
            authority: WBF minute, 1998
            more: If it is really needed, you may let the player who made the call answer while partner is away. Never allow it as a check on partner's answer.
      - id: answer.exposes-error
        when: {answer-problem: exposes-error}
        law: [20F1, 20F5(a)]
        authority: WBF Commentary
        say: Always alert and explain by your real agreement, even if that shows up a mistake. Give no other sign.
        verdict: same
        also:
          - {law: 20F4(a), say: "If you see that your own alert or explanation was wrong, call me and correct it before the opening lead."}
          - {law: [16B1, 73A1, 75A], say: Neither of you may use the other's alerts or answers.}
        follow-ups:
          - when: If {partner} corrects the earlier explanation
            say: Call me first.
            law: 20F4(b)
            irregularity: misinformation
            naming: {offender: partner, partner: offender}
      - {id: answer.wrong, when: {answer-problem: wrong}, law: 20F6, then: misinformation}

  memory-aid:
    title: System cards and other aids
    ask: [aid-consulted, aid-moment]
    rules:
      # Law 40B2(b): the pair's own card.
      - id: aid.own-card
        when: {aid-consulted: own-card, aid-moment: [before-auction, own-turn, other-turn, defending-before-lead, to-answer]}
        law: [40B2(b), 20G3]
        verdict: "{Offender} must put the system card and notes away."
        say: >-
          You may not look from when your side takes its cards until play ends. Only declarer and dummy may, between the final
          pass and the lead.
        then: aid-remedy
      - id: aid.declaring-side
        when: {aid-consulted: own-card, aid-moment: declaring-before-lead}
        law: 40B2(b)
        say: Declarer and dummy may check their own system card until the opening lead is faced.
        verdict: same

      # Law 40B2(c): the opponents' card.
      - id: aid.opponents-card
        when:
          aid-consulted: opponents-card
          aid-moment: [between-boards, before-auction, own-turn, declaring-before-lead, defending-before-lead, to-answer]
        law: [40B2(c), 40B2(c)(i), 40B2(c)(ii), 40B2(c)(iii), 40B2(c)(iv)]
        verdict: That is allowed.
        say: You may read the opponents' card before the auction, between the final pass and the lead, at your own turn, or to answer their question.
      - id: aid.opponents-card-out-of-turn
        when: {aid-consulted: opponents-card, aid-moment: other-turn}
        law: [40B2(c)(iii), 16B1]
        verdict: "{Offender} may not read it at that moment."
        say: In the auction and play, you may read the opponents' card only at your own turn. {Partner} must not use your interest in it.
        then: aid-remedy

      # Law 40B2(d): any other aid.
      - id: aid.other
        when: {aid-consulted: other-aid, aid-moment: [before-auction, own-turn, other-turn, declaring-before-lead, defending-before-lead, to-answer]}
        law: [40B2(d), 16A1(d)]
        verdict: "{Offender} must put it away."
        say: You may not use any aid to memory, arithmetic or technique from when your side takes its cards until play ends.
        also:
          - {law: 16A1(d), authority: "WBF minute, 2008", more: "That includes scorecards, the law book and the backs of bidding cards."}
        then: aid-remedy
      - id: aid.between-boards
        when: {aid-consulted: [own-card, other-aid], aid-moment: between-boards}
        law: [40B2(b), 40B2(d), 17A]
        say: That is allowed between boards. Put it away before either of you takes the cards out.
        verdict: same

passages:
  question-information:
    id: question.information
    law: [16B1, 73C1]
    say: "{Partner} must not use anything that the question suggests."
    follow-ups:
      - when: After play, if {partner} used it
        say: I can change the score.
        law: 16B3
        irregularity: unauthorized-information
        facts: {information-source: remark, play-over: yes}
  aid-remedy:
    id: aid.remedy
    law: [12A1, 90A]
    do: Unless your regulations allow it, you may warn or penalize, and adjust the score for any damage.
    more: The laws set no fixed remedy, so the board is played out.
