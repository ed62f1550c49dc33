provisions:
  "41": {title: The start of play}
  41A:
    title: The opening lead starts face down
    text: >-
      Once three players in turn have passed over the last bid, double or redouble, the defender to the left of the
      presumed declarer leads, with the card face down. That card may be taken back only when the director says so,
      after an irregularity (Laws 47E and 54). It must then go back into the defender's hand.
    mistake: Letting a player swap a face-down lead because nobody has seen it. A change of mind is no irregularity.
  41A fn: The regulating authority may have opening leads made face up instead.
  41B:
    title: Reviews and questions
    text: >-
      Until the lead is turned face up, the leader's partner and the presumed declarer may each have the auction
      repeated or ask what an opponent's call means (Laws 20F2 and 20F3). The presumed dummy may do neither. Declarer
      and each defender may also have the auction repeated when first due to play, and lose that right by playing a
      card. All three may ask for explanations right through the play, each at their own turn. Law 16 covers what a
      defender's question tells partner.
  41B fn1: Declarer's first turn is the play from dummy, except after accepting an opening lead out of turn.
  41B fn2: For asking questions, declarer's own turn means a turn to play from either hand.
  41C:
    title: The lead is turned up
    text: >-
      When the time for questions is over, the lead is turned face up. That starts the play period, with no going back,
      and dummy goes down (Law 54A covers a lead faced by the wrong defender). Once it is too late for a review,
      declarer or a defender whose turn it is may be told the contract, and whether it is doubled or redoubled, but not
      who doubled or redoubled.
  41D:
    title: How dummy is laid out
    text: >-
      With the opening lead faced, dummy lays the hand out face up. Each suit has its own column running towards
      declarer, in rank order, with the lowest card nearest declarer. Trumps go on dummy's right. Declarer plays the
      cards of both hands.
    readings:
      - authority: WBF Commentary
        text: >-
          The declaring side alone answers for dummy. The defenders have no duty to notice that it shows the wrong
          number of cards, or that dummy has moved a card that declarer did not call.
    mistake: Saying that everyone is responsible for dummy, and so giving the defenders no redress.

irregularities:
  opening-lead-procedure:
    title: Starting the play
    summary: The face-down lead, questions at trick one, or how dummy goes down
    aliases: [face-down lead, change of opening lead, dummy down early, what is the contract]
    law: "41"
    decision: opening-lead-procedure
    see-also: [opening-lead-out-of-turn, dummy-card-hidden]

facts:
  start-of-play-problem:
    ask: What is the problem?
    law: "41"
    choices:
      change-lead: The leader wants to change the opening lead
      wrong-leader: The wrong player led
      faced-at-once: The correct defender led face up without waiting
      dummy-early: Dummy went down before the lead was faced
      review: A player wants the auction repeated
      explanation: A player wants a call explained
      contract: "A player asks what the contract is, or who doubled"
      layout: Dummy is laid out wrongly
  lead-change-reason:
    ask: Why does the leader want to change it?
    law: [41A, 47E2(a)]
    choices:
      second-thoughts: {label: "Second thoughts, or the wrong card came out", means: The leader has had second thoughts or pulled the wrong card}
      partners-question: {label: "Because of partner's question, or a correct answer to it", means: The leader heard partner's question and a correct answer}
      misinformation: {label: The opponents have corrected an explanation or a missed alert, means: The opponents gave wrong information}
  opening-lead-progress:
    ask: How far has the first trick got?
    law: [41A, 47E2(a)]
    choices:
      face-down: "The lead is still face down, and dummy has shown no card"
      faced: "The lead is face up, and nobody has played or shown another card"
      dummy-down: Dummy has shown a card
      card-played: "Dummy has shown no card, but declarer has played to the lead"
  face-up-leads-regulation:
    ask: Do this event's regulations call for face-up opening leads?
    type: yes-no
    yes: The regulations call for face-up opening leads
    no: The regulations do not call for face-up opening leads
    law: 41A fn
    help: Very few do. Face down is the rule unless the regulating authority has said otherwise.
  trick-one-asker:
    ask: Who is asking?
    choices:
      declarer: {label: Declarer, means: Declarer is asking}
      leader: {label: The opening leader, means: The opening leader is asking}
      third-hand: {label: The opening leader's partner, means: The opening leader's partner is asking}
      dummy: {label: Dummy, means: Dummy is asking}
  asking-moment:
    ask: When is the player asking?
    law: [41B, 41B fn1, 41B fn2]
    help: >-
      Declarer has a turn whenever either hand is to play. Declarer's first turn is the play from dummy to trick one, or
      from hand after accepting an opening lead out of turn.
    choices:
      before-lead: {label: While the opening leader is still choosing a card, means: The opening lead has not been chosen}
      face-down: {label: While the opening lead is face down, means: The opening lead is still face down}
      first-turn: {label: "At their own first turn, before playing any card", means: It is the player's first turn to play}
      later-turn: {label: At a later turn of their own, means: It is a later turn of the player's own}
      not-their-turn: {label: "At another player's turn, after the lead was faced", means: It is another player's turn}

impossible:
  - when: {trick-one-asker: dummy, asking-moment: [first-turn, later-turn]}
    why: Dummy has no turn to play, since declarer plays both hands.

decisions:
  opening-lead-procedure:
    title: What went wrong as play began
    ask: [start-of-play-problem, face-up-leads-regulation]
    rules:
      - {id: start-of-play.change-lead, when: {start-of-play-problem: change-lead}, then: [opening-lead-change]}
      - {id: start-of-play.wrong-leader, when: {start-of-play-problem: wrong-leader}, then: [opening-lead-out-of-turn]}
      - id: start-of-play.faced-at-once
        when: {start-of-play-problem: faced-at-once, face-up-leads-regulation: no}
        law: [41C, 41A]
        say: The lead stands, and dummy goes down. Next time, please lead face down and wait for questions.
        do: If a penalty card or a withdrawn call restricted this lead, rule on that first. The lead may then have to change.
        penalty: [{kind: lead-stands}]
        also:
          - {law: 41B, say: Declarer and the other defender may still have the auction repeated before playing their first card.}
      - id: start-of-play.face-up-by-regulation
        when: {start-of-play-problem: faced-at-once, face-up-leads-regulation: yes}
        law: [41A fn, 41C]
        say: Opening leads are made face up in this event. The lead stands, and dummy goes down.
        do: If a penalty card or a withdrawn call restricted this lead, rule on that first. The lead may then have to change.
        penalty: [{kind: lead-stands}]
      - id: start-of-play.dummy-early
        when: {start-of-play-problem: dummy-early}
        law: [41C, 48A]
        say: Dummy should wait until the lead is faced. The cards go back up with no penalty, and the defenders may use what they saw.
        authority: WBF minute, 2017
        penalty: [{kind: pick-up-card, whose: dummy}]
        also:
          - {law: 41A, do: A lead already made face down by the correct defender may not be changed.}
          - {law: 54C, do: "If the wrong defender now faces a lead, declarer must accept it and play the contract."}
      - {id: start-of-play.review, when: {start-of-play-problem: review}, then: [review-at-trick-one]}
      - {id: start-of-play.explanation, when: {start-of-play-problem: explanation}, then: [explanation-during-play]}
      - id: start-of-play.contract
        when: {start-of-play-problem: contract}
        law: [41C, 41B fn2]
        say: >-
          Declarer and the defenders may each ask, at their own turn, what the contract is and whether it is doubled or
          redoubled. A player who has played a card may not be told who doubled or redoubled.
      - id: start-of-play.layout
        when: {start-of-play-problem: layout}
        law: 41D
        say: >-
          Dummy goes face up, one column to a suit, in order, with the lowest cards nearest declarer and trumps on
          dummy's right. Please put it that way now.
        follow-ups:
          - when: If a card was hidden or in the wrong suit while tricks were played
            say: I will check whether it did any harm.
            law: 41D
            irregularity: dummy-card-hidden
            naming: {offender: dummy}

  opening-lead-change:
    title: The correct defender wants to change the opening lead
    ask: [lead-change-reason, opening-lead-progress]
    rules:
      - id: start-of-play.lead-kept
        when: {lead-change-reason: [second-thoughts, partners-question]}
        law: [41A, 47F2]
        say: The lead cannot be changed, even while it is face down. Only I can allow that, and only after an irregularity.
        penalty: [{kind: lead-stands}]
      - id: start-of-play.face-down-lead-changed
        when: {lead-change-reason: misinformation, opening-lead-progress: face-down}
        law: [47E2(a), 41A]
        say: You were given wrong information, so you may put the card back in your hand and lead again, with no penalty.
        do: Any earlier penalty card or lead restriction still applies.
        penalty: [{kind: pick-up-card, whose: offender}]
        follow-ups:
          - when: If {declarer} gave the information, and the defender who passed last would have called differently
            say: Do not face a lead yet. That pass may still be changed.
            law: 21B1(a)
            irregularity: misinformation
            naming: {offender: declarer}
          - when: If {dummy} gave the information, and the defender who passed last would have called differently
            say: Do not face a lead yet. That pass may still be changed.
            law: 21B1(a)
            irregularity: misinformation
            naming: {offender: dummy}
      - id: start-of-play.faced-lead-changed
        when: {lead-change-reason: misinformation, opening-lead-progress: faced}
        law: 47E2
        do: From here on, the offenders are the pair that gave the wrong information.
        then:
          - decision: misinformation-remedy
            with: {misinformation-stage: play, card-after-misinformation: opening-lead}
            without: offender-seat
      - id: start-of-play.too-late-to-change
        when: {lead-change-reason: misinformation, opening-lead-progress: dummy-down}
        law: 47E2
        do: From here on, the offenders are the pair that gave the wrong information.
        then:
          - decision: misinformation-remedy
            with: {misinformation-stage: play, card-after-misinformation: dummy-faced}
            without: offender-seat
      - id: start-of-play.lead-played-to
        when: {lead-change-reason: misinformation, opening-lead-progress: card-played}
        law: 47E2
        do: From here on, the offenders are the pair that gave the wrong information.
        then:
          - decision: misinformation-remedy
            with: {misinformation-stage: play, card-after-misinformation: other-card}
            without: offender-seat

  review-at-trick-one:
    title: Who may have the auction repeated
    ask: [trick-one-asker, asking-moment]
    rules:
      - {id: start-of-play.dummy-review, when: {trick-one-asker: dummy}, then: [dummy-may-not-ask]}
      - id: start-of-play.review-allowed
        when:
          - {trick-one-asker: [declarer, third-hand], asking-moment: [face-down, first-turn]}
          - {trick-one-asker: [declarer, leader], asking-moment: [before-lead, first-turn]}
        law: [41B, 41B fn1, 20C2]
        say: You may have the whole auction repeated now. You lose that right once you play a card.
      - {id: start-of-play.early-review, when: {trick-one-asker: third-hand, asking-moment: before-lead}, then: [question-before-lead]}
      - id: start-of-play.review-not-now
        when: {trick-one-asker: [declarer, third-hand], asking-moment: not-their-turn}
        law: [41B, 41C]
        say: >-
          You may not have the auction repeated now. If you have not yet played a card, ask at your first turn. At any
          turn of your own you may ask what the contract is.
      - id: start-of-play.review-too-late
        when:
          - {trick-one-asker: [declarer, third-hand], asking-moment: later-turn}
          - {trick-one-asker: leader, asking-moment: [face-down, later-turn, not-their-turn]}
        law: [41B, 41C]
        say: You may not have the auction repeated once you have led or played. At your own turn you may ask what the contract is.

  explanation-during-play:
    title: Who may ask what a call meant
    ask: [trick-one-asker, asking-moment]
    rules:
      - {id: start-of-play.dummy-question, when: {trick-one-asker: dummy}, then: [dummy-may-not-ask]}
      - id: start-of-play.declarer-asks
        when: {trick-one-asker: declarer, asking-moment: [before-lead, face-down, first-turn, later-turn]}
        law: [41B, 41B fn2, 20F2]
        say: You may ask now, and whenever it is your turn to play from either hand.
      - id: start-of-play.defender-asks
        when:
          - {trick-one-asker: leader, asking-moment: [before-lead, first-turn, later-turn]}
          - {trick-one-asker: third-hand, asking-moment: [face-down, first-turn, later-turn]}
        law: [41B, 20F2, 16B1]
        say: You may ask now, and at any later turn of your own. Your partner must not use anything that your question suggests.
      - {id: start-of-play.early-question, when: {trick-one-asker: third-hand, asking-moment: before-lead}, then: [question-before-lead]}
      - id: start-of-play.question-must-wait
        when: [{trick-one-asker: [declarer, leader, third-hand], asking-moment: not-their-turn}, {trick-one-asker: leader, asking-moment: face-down}]
        law: [41B, 20F2]
        say: Please wait for your next turn to play. You may ask then.
        also:
          - {law: 16B1, do: "If a defender has already asked, the other must not use what the question suggests."}

  question-before-lead:
    title: The leader's partner asks before a lead is chosen
    rules:
      - id: start-of-play.wait-for-lead
        law: [41B, 41A]
        say: Please wait until your partner's lead is face down. You may ask then, before it is turned up.
        do: The law says only that the right runs until the lead is faced. We read it as starting once the lead is chosen.
        authority: Our reading of Laws 41A and 41B
        also:
          - {law: 16B1, say: The leader must not use anything that the question suggests.}

  dummy-may-not-ask:
    title: Dummy has no right to ask about the auction
    rules:
      - id: start-of-play.dummy-may-not-ask
        law: [41B, 43A1(c)]
        say: Once the auction is over, dummy may not have it repeated or ask what a call meant.
