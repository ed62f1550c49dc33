# What follows once the opponents are found to have been misinformed. The provisions are in misinformation.yaml.

facts:
  call-influenced:
    ask: Could the wrong information well have influenced the misinformed side's latest call?
    type: yes-no
    by: director
    yes: The misinformation could well have influenced that side's latest call
    no: The misinformation could not well have influenced that side's latest call
    law: 21B1(a)
    authority: WBF Commentary
    help: >-
      Only the latest call by that side counts, and only if it came after the wrong information. A pass that a ruling
      forced was not influenced. Explain the test, then take the player aside and ask what the call would have been, and
      why. It is enough that another call would be a logical alternative for someone told the truth from the start.
      Knowing that the opponents are in a muddle does not count as a reason. Give your decision without hinting at
      anyone's hand. If you later think it was wrong, adjust the score.
    examples:
      - {text: "A player with good diamonds passed over 2D, thinking it natural. It was an unalerted transfer, which the player might double.", answer: yes}
      - {text: "A player with opening values and a singleton heart passed over a \"strong\" 2H that is really weak.", answer: yes}
      - {text: The player wants to double only because the correction shows that the opponents have overbid., answer: no, source: "WBF Commentary, Example 18"}
      - {text: The player has a flat four points and would pass whatever the call meant., answer: no}
  misinformed-call-option:
    ask: You made your side's last call, so you have two options. Choose without help from your partner.
    by: opponent
    law: [21B1(a), 10C1, 10C2]
    choices:
      change:
        label: Change the call
        means: The misinformed player changes the call
        law: [21B1(a), 21B2]
        consequence: >-
          You may change that call, with no penalty. The player on your left may then change any call made after it,
          unless already told to pass.
      keep:
        label: Keep the call
        means: The misinformed player keeps the call
        law: 21B1(a)
        consequence: You may keep that call. Either way, I can still change the score if your side's earlier calls were harmed.
  call-changed-in-reply:
    ask: Did the next player then change a call?
    law: 21B2
    choices:
      unchanged: {label: "No, or that player had not yet called", means: The side that gave the misinformation changed no call}
      by-explainer: {label: "Yes: the player who gave the wrong information", means: The player who gave the misinformation changed a call}
      by-partner: {label: "Yes: that player's partner", means: The partner of the player who gave the misinformation changed a call}
  card-after-misinformation:
    ask: Which card was played last?
    law: 47E2(a)
    help: A card counts as played on the wrong information only if it came after the mistake and before the correction.
    choices:
      opening-lead:
        label: "An opening lead made on the wrong information, with no card of dummy's showing"
        means: The lead was made on the wrong information and dummy has shown no card
      dummy-faced:
        label: "An opening lead made on the wrong information, with a card of dummy's showing"
        means: Dummy has shown a card since the opening lead
      misinformed-card:
        label: "A later card, played by the misinformed side on the wrong information"
        means: The last card was played on the wrong information
      other-card: {label: Any other card, means: The last card was not played on the wrong information}
  misinformed-card-option:
    ask: You played the last card, so you have two options. Choose without help from your partner.
    by: opponent
    law: [47E2(a), 10C1, 10C2]
    authority: WBF Commentary
    help: The player does not have to convince you that the right information would have led to another card.
    choices:
      change:
        label: Change the card
        means: The misinformed player changes the card
        law: 47E2(a)
        consequence: You may take the card back and play any other legal card, with no penalty.
      keep:
        label: Keep the card
        means: The misinformed player keeps the card
        law: 47E2(a)
        consequence: You may leave the card as played.
  misinformation-damage:
    ask: With the right information in time, might the misinformed side well have scored better?
    by: director
    law: [21B3, 47E2(b), 75D3, 12B1]
    authority: WBF Commentary
    help: >-
      Ask the players what they would have done differently, and why. Then poll five or more of the same standard, one at
      a time. Give the hand and the auction with the right explanation only. Do not mention the wrong one, the
      misunderstanding or the result. The opponents are owed the agreement, or the fact that there is none, and not a view
      of the hand. The offenders are still assumed to be in their muddle. A real chance of a better score is enough,
      because the score can be weighted. Count calls and cards that were too late to change, and compare scores, not
      contracts. Allow too for any correction that declarer or dummy owed before the lead and did not give. One who was
      unsure of the agreement owed none.
    choices:
      auction: {label: "Yes, by bidding differently", means: The misinformation damaged the opponents in the auction}
      play: {label: "Yes, by leading or playing differently", means: The misinformation damaged the opponents in the play}
      none: {label: "No", means: The misinformation caused no damage}
    examples:
      - {text: "Told that 2S was natural, a pair stays out of its cold spade game. Most of those polled reach it.", answer: auction}
      - {text: "Told that an overcall was weak, declarer finesses into the strong hand.", answer: play}
      - {text: "Given the right explanation, two of five polled find the lead that beats the contract.", answer: play}
      - {text: The pair would double only if it knew that the opponents had had a misunderstanding., answer: none, source: "WBF Commentary, Example 18"}
      - {text: "The leader would like to have found another lead, but everyone polled makes the same one.", answer: none}
  misunderstanding-revealed:
    ask: Did partner's explanation, alert or missing alert tell the player who made the call that it had been misread?
    type: yes-no
    yes: The explanation or alert showed partner that there was a misunderstanding
    no: The explanation or alert told partner nothing
    law: 75A
    help: >-
      Ask the player who made the call what it was meant to show. If that differs from what partner said or alerted, the
      answer is yes, whichever of them was right. Answer no if the player could not see or hear it, or had no later call
      or defence to choose.

decisions:
  misinformation-remedy:
    title: What can still be put right
    ask: [misinformation-stage]
    rules:
      - id: misinformation.in-time
        when: {misinformation-stage: at-once}
        law: 21B1(a)
        say: "{Non-offenders} must now be given the right information. They have not called on the wrong version, so no call changes."
        also:
          - {law: 21B, authority: "WBF minute, 2009", say: They may use both versions.}
        then: [explanation-warning, explanation-come-back]
      - id: misinformation.in-auction
        when: {misinformation-stage: auction}
        law: [21B1(a), 20F6]
        say: "{Non-offenders} must now be given the right information. Their last call can be changed if the mistake could well have affected it."
        also:
          - {law: 21B1(a), authority: "WBF minute, 2009", say: From now on they may use both versions.}
        then: [misinformed-call, explanation-warning, misinformation-come-back]
      - id: misinformation.before-lead
        when: {misinformation-stage: before-lead}
        law: [21B1(a), 17D1, 20F6]
        say: "{Non-offenders} must now be given the right information. Their last call can be changed if the mistake could well have affected it."
        also:
          - law: [47E2(a), 41A]
            say: A face-down lead made on the wrong information may be changed. Any face-down lead goes back if the auction reopens.
        then: [misinformed-call, explanation-warning, misinformation-come-back]
      - id: misinformation.in-play
        when: {misinformation-stage: play}
        law: [21B1(a), 17D1, 20F6]
        say: "{Non-offenders} must now be given the right information. It is too late to change any call."
        then: [misinformed-card, explanation-warning, misinformation-come-back]
      - id: misinformation.review
        when: {misinformation-stage: after-play}
        then: [misinformation-damage]

  misinformed-call:
    title: Changing a call after misinformation
    ask: [call-influenced, misinformed-call-option]
    rules:
      - id: misinformed-call.stands
        when: {call-influenced: no}
        law: 21B1(a)
        say: The calls stand as they are.
        then: [correction-information]
      - id: misinformed-call.kept
        when: {call-influenced: yes, misinformed-call-option: keep}
        law: 21B1(a)
        say: The call is kept, so every call stands.
        then: [correction-information]
      - id: misinformed-call.changed
        when: {call-influenced: yes, misinformed-call-option: change}
        law: [21B1(a), 21B2]
        say: >-
          Make your new call, with no penalty. The next player may then change any call made after it, and the auction
          goes on from there. Anyone who already had to pass still must.
        then: [withdrawn-action-information, {decision: call-changed-in-reply, wait: When the next player has called}]

  correction-information:
    title: What the correction reveals
    rules:
      - id: misinformed-call.inferences
        law: [21B2, 16C1, 16C2]
        authority: WBF minute, 2013
        say: "{Non-offenders} may use anything that this has revealed. {Offenders} may not."

  call-changed-in-reply:
    title: An offender changes a call in reply
    ask: [call-changed-in-reply]
    rules:
      - id: misinformed-call.no-reply-change
        when: {call-changed-in-reply: unchanged}
        law: 21B2
        do: The offenders have withdrawn no call in reply, so this brings no lead restriction.
      - id: misinformed-call.explainer-changes
        when: {call-changed-in-reply: by-explainer}
        law: [21B2, 26A]
        authority: Our reading of Laws 21B2 and 26
        do: An offender has now withdrawn a call. There can be a lead restriction, unless the new call is comparable with it.
        then: [withdrawn-call-lead]
      - id: misinformed-call.partner-changes
        when: {call-changed-in-reply: by-partner}
        law: [21B2, 26A]
        authority: Our reading of Laws 21B2 and 26
        do: The offending side has now withdrawn a call. There can be a lead restriction, unless the new call is comparable with it.
        then: [{decision: withdrawn-call-lead, naming: {offender: partner, partner: offender}}]

  misinformed-card:
    title: Changing a card after misinformation
    ask: [card-after-misinformation, misinformed-card-option]
    rules:
      - id: misinformed-card.changed
        when: {card-after-misinformation: [opening-lead, misinformed-card], misinformed-card-option: change}
        law: 47E2(a)
        say: >-
          Take the card back and play another. It is not a penalty card. Any earlier ruling on what you must lead or play
          still holds.
        then: [withdrawn-action-information]
      - id: misinformed-card.kept
        when: {card-after-misinformation: [opening-lead, misinformed-card], misinformed-card-option: keep}
        law: 47E2(a)
        say: The card stays as played.
      - id: misinformed-card.dummy-faced
        when: {card-after-misinformation: dummy-faced}
        law: [47E2(a), 47E2(b)]
        say: Dummy has shown a card, so the opening lead cannot be changed.
      - id: misinformed-card.too-late
        when: {card-after-misinformation: other-card}
        law: [47E2(a), 47E2(b)]
        say: The cards already played stay as they are.

  explanation-warning:
    title: The explanation is unauthorized for partner
    rules:
      - id: misinformation.partner-warned
        law: [75A, 16B1, 73C1]
        say: "{Offenders} must take care to gain nothing from each other's alerts and explanations."

  explanation-come-back:
    title: The board is finished before the use of an explanation is judged
    rules:
      - id: misinformation.come-back-for-use
        law: [16B3, 75A]
        say: If {offenders} seem to have gained from that, call me back when play ends.
        then: [{decision: explanation-heard, wait: after-play}]

  misinformation-come-back:
    title: The board is finished before damage is judged
    rules:
      - id: misinformation.come-back
        law: [21B3, 75B1]
        say: Call me back when play ends. If the wrong information did harm that could not be put right, I will change the score.
        do: As early as you can, ask each misinformed player in private what they would have done differently.
        then: [{decision: misinformation-damage, wait: after-play}]

  misinformation-damage:
    title: Damage from misinformation
    ask: [misinformation-damage]
    rules:
      - id: misinformation.no-damage
        when: {misinformation-damage: none}
        law: [75B1, 21B3, 12B1]
        say: The right information would not have led to a better score, so I will not change the score for the explanation.
        then: [explanation-heard]
      - id: misinformation.damage-in-auction
        when: {misinformation-damage: auction}
        law: [21B3, 75B1, 40B3(a), 12B1]
        say: With the right information {non-offenders} might well have bid differently and done better. I am changing the score.
        then: [misinformation-basis, explanation-heard, redress]
      - id: misinformation.damage-in-play
        when: {misinformation-damage: play}
        law: [47E2(b), 75B1, 40B3(a), 12B1]
        say: With the right information {non-offenders} might well have played differently and done better. I am changing the score.
        then: [misinformation-basis, explanation-heard, redress]

  misinformation-basis:
    title: What the adjusted score assumes
    rules:
      - id: misinformation.basis
        law: [75D3, 40B5(b), 40B3(b)]
        do: >-
          Score the board as if they had been told the whole agreement in time, or that there was none. You may penalize a pair
          that keeps failing to disclose its methods.
        also:
          - {law: 75D3, authority: "WBF minute, 2009", do: Do not assume that they would also have learnt of any misunderstanding.}

  explanation-heard:
    title: The unauthorized information that goes with an explanation
    ask: [misunderstanding-revealed]
    rules:
      - id: misinformation.partner-learnt-nothing
        when: {misunderstanding-revealed: no}
        law: 75A
        do: The explanation gave partner nothing to use, so there is no unauthorized information to rule on.
      - id: misinformation.partner-woken
        when: {misunderstanding-revealed: yes}
        law: [75A, 16B1, 73C1]
        say: The player who made the call was not allowed to learn from partner's explanation or alert. I have to look at that as well.
        do: If both the explanation and its use call for an adjustment, award one score that makes good all of the damage.
        then: [poll-players, use-of-information]
