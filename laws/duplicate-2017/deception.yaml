provisions:
  73D: {title: Changes of tempo or manner}
  73D1: >-
    An even pace and manner are desirable, and players should take special care when a change could help their side.
    Beyond that, an unintended change of pace or manner is no infraction. Only the opponents may draw conclusions from it,
    and they do so at their own risk.
  73D2: >-
    A player may not try to mislead an opponent with a question, remark or gesture, with the speed or manner of a call or
    play, or by departing from correct procedure on purpose. Pausing before playing a singleton is an example.
  73D3: The regulating authority may require pauses, for instance in the first round of bidding, after a jump-bid warning, or at trick one.
  73E: {title: Deception}
  73E1: >-
    It is proper to try to fool an opponent with a call or card. The deception may not be helped along by a mannerism or by
    unusual speed or slowness, or be protected by a hidden understanding or by experience with this partner.
  73E2:
    text: >-
      The director shall adjust the score when three things are all true. An innocent player drew a wrong conclusion from an
      opponent's question, remark, manner, tempo or the like. The opponent can show no bridge reason for it. And the
      opponent could have known at the time that it might help.
    mistake: Looking for proof of intent. It is enough that the player could have known, and the ruling accuses nobody.

irregularities:
  deception:
    title: Misleading pause or remark
    summary: An opponent's hesitation, remark or manner fooled a player
    aliases: [coffeehousing, hesitation-with-singleton, misleading-hesitation, misleading-remark, false-card]
    law: [73D, 73E]
    who: Whose pause, remark, call or card was it?
    roles: {offender: the player, partner: "the player's partner", players-partner: "the player's partner"}
    decision: deception
    see-also: [unauthorized-information, psychic-call]

facts:
  misled-by:
    ask: What is said to have misled {opponents}?
    law: [73D2, 73E1]
    choices:
      manner: {label: "A pause, haste, remark, question or manner", means: The complaint is about tempo or manner}
      card: {label: "Just the card chosen, played normally", means: The complaint is only about the card chosen}
      call: {label: "Just the call chosen, made normally", means: The complaint is only about the call chosen}
      explanation: {label: An explanation or alert, means: The complaint is about an explanation or alert}
  false-inference:
    ask: Was an opponent misled by it?
    test: An innocent player must have drawn a wrong conclusion from the manner, not from the cards.
    type: yes-no
    by: director
    yes: An opponent was misled
    no: No innocent player drew a wrong conclusion from it
    law: 73E2
    help: >-
      First settle that the pause or remark happened, hearing all four players. Then ask the player "What did you take it to
      mean, and what would you have done otherwise?". The wrong conclusion must come from the manner, not from the cards.
    examples:
      - {text: "Declarer leads the jack, the next player pauses, and declarer plays that hand for the queen.", answer: yes}
      - {text: Declarer had already settled on the line and did not notice the pause., answer: no}
  bridge-reason:
    ask: Can {offender} show a bridge reason for it?
    test: The hand must show a real decision at that moment, unless the regulations require the pause.
    type: yes-no
    by: director
    yes: There was a demonstrable bridge reason
    no: There was no demonstrable bridge reason
    law: [73E2, 73D1, 73D3]
    help: >-
      Ask "What were you thinking about?", and check the answer against the hand. There must have been a real decision for a
      player of that standard at that moment. If in doubt, give the problem to a few such players, and ask whether they need to
      think. A pause that the regulations require is a good reason. Daydreaming is not a bridge reason.
    examples:
      - {text: A defender with the ace thinks about whether to duck., answer: yes}
      - {text: Third hand takes a moment at trick one to plan the defence., answer: yes}
      - {text: A defender pauses before playing a singleton., answer: no, source: Law 73D2}
      - {text: "With only small cards, a defender dithers when the jack is led towards ace-ten.", answer: no}
  could-have-known-benefit:
    ask: Could {offender} have known that it might help?
    test: It is enough that a player in that seat could have seen the possible gain at the time.
    type: yes-no
    by: director
    yes: "{Offender} could have known"
    no: "{Offender} could not have known"
    law: 73E2
    help: Do not ask whether the player did know, or meant it. Ask whether someone in that seat could have seen the possible gain.
    examples:
      - {text: Dummy's cards show that declarer has a guess in the suit being led., answer: yes}
      - {text: "The pause came in a suit that could not matter, as far as anyone in that seat could tell.", answer: no}
  deception-damage:
    ask: Did it cost {opponents} anything?
    test: Compare the score with the likely one after a normal manner; a lost chance of guessing right counts.
    type: yes-no
    by: director
    yes: It cost them something
    no: It cost them nothing
    law: 12B1
    help: Compare the table score with what was likely after a normal tempo and manner. A lost chance of guessing right counts.
    examples:
      - {text: Declarer took a two-way finesse the wrong way and went down., answer: yes}
      - {text: Every line leads to the same number of tricks., answer: no}

decisions:
  deception:
    title: What misled the player
    by-answer:
      misled-by: {manner: misleading-manner}
    rules:
      - id: deception.false-card
        when: {misled-by: card}
        law: [73E1, 40A3]
        say: Trying to fool an opponent with a card is part of the game. I will not change the score for it.
        verdict: same
        follow-ups:
          - {when: "If {partner} seems to have expected it", say: Such a habit must be disclosed., law: [73E1, 40C1], irregularity: psychic-call}
      - {id: deception.call, when: {misled-by: call}, law: 73E1, then: psychic-call}
      - id: deception.explanation
        when: {misled-by: explanation}
        law: 20F6
        more: A misleading explanation or alert is dealt with as misinformation.
        then: misinformation

  misleading-manner:
    title: A pause or remark that may have misled
    rules:
      - id: deception.play-on
        when: {play-over: no}
        law: [73E2, 73D1]
        say: Please finish the board. If {opponents} were unfairly misled, I can change the score afterwards.
        so-far: same
        do: Agree and write down what happened. Look at no hand, and ask for no reason at the table.
        also:
          - {law: 73D3, more: A pause that your regulations require is no ground for complaint.}
        then: {decision: deception-test, wait: after-play}
    otherwise: deception-test

  deception-test:
    title: Whether the player was unfairly misled
    rules:
      - id: deception.adjust
        when: {false-inference: yes, bridge-reason: no, could-have-known-benefit: yes, deception-damage: yes}
        law: [73E2, 73D1, 12B1]
        verdict: Score adjusted for {opponents}, who were misled.
        say: "{Offender} had no bridge reason, and could have known that it might help. I do not say that it was on purpose."
        then: [deception-penalty, redress]
      - id: deception.not-misled
        any-of: deception.no-redress
        when: {false-inference: no}
        law: 73E2
        say: I do not find that anyone was misled by it. The score stands.
        verdict: same
        also:
          - {law: [73D2, 90A], more: "Trying to mislead in this way is an infraction even when it fails. If you find that, consider a penalty."}
      - id: deception.bridge-reason
        any-of: deception.no-redress
        when: {bridge-reason: yes}
        law: [73D1, 73E2]
        say: "{Offender} had a bridge reason, and {opponents} read into it at their own risk. The score stands."
        verdict: same
      - id: deception.could-not-know
        any-of: deception.no-redress
        when: {could-have-known-benefit: no}
        law: [73E2, 73D1]
        say: "{Offender} could not have known that it might help. The score stands."
        verdict: same
      - id: deception.no-damage
        when: {false-inference: yes, bridge-reason: no, could-have-known-benefit: yes, deception-damage: no}
        law: [73E2, 12B1]
        authority: Our reading of Laws 12B1 and 73E2
        say: It was misleading, but it cost nothing. The score stands.
        verdict: same
        then: deception-penalty

passages:
  deception-penalty:
    id: deception.deliberate
    law: [73D2, 90A]
    do: If it was meant to mislead, consider a penalty.
