provisions:
  "17": {title: The auction period}
  17A: A side's auction period starts as soon as one of its players takes the cards out of the board.
  17B: The dealer marked on the board calls first.
  17C: The player on the dealer's left calls next, and the turn goes on clockwise.
  17D: {title: When the auction period ends}
  17D1:
    text: >-
      Once the auction is over, the auction period lasts until a defender faces an opening lead. A lead out of turn comes
      under Law 54. The time from the final pass to the faced lead is called the clarification period.
    mistake: >-
      Confusing the auction with the auction period. While the lead is face down, a call can still be changed for
      misinformation (Law 21B1) or a slip (Law 25A5).
  17D2:
    text: When nobody bids, the auction period lasts until all four hands are back in the board.
    readings:
      - {authority: WBF Commentary, text: "Once they are back, nothing is done about a pass out of turn."}
  17D3:
    text: >-
      Three passes after a call do not end the auction if one of them was out of turn and cost a player a turn. The turn
      goes back to that player, every pass from that point is cancelled, and bidding carries on. Law 16C covers the
      cancelled passes, and anyone who passed out of turn is an offender.
    readings:
      - authority: WBF Commentary
        text: >-
          After two passes and then a pass out of turn, the next player may first accept it. If that player passes, the
          turn goes back to the player who was missed, and the director should explain this beforehand.
      - authority: WBF Commentary
        text: A player who passes in turn after an opponent's pass out of turn is no offender.
  "18": {title: Bids}
  18A: >-
    A bid names a denomination and a number from one to seven, which counts the tricks above six. A pass, a double and a
    redouble are calls, but they are not bids.
  18B: One bid outranks another if it names a higher number, or the same number in a higher denomination.
  18C: A bid is sufficient if it outranks the bid before it.
  18D: A bid that does not outrank the bid before it is insufficient. That is an infraction, dealt with in Law 27.
  18E: No trump ranks highest. Then come spades, hearts, diamonds and clubs.
  18F:
    text: The regulating authority may allow other ways of calling, such as bidding boxes.
    mistake: Assuming that a call is made only when its card touches the table. The local regulations fix that moment, and they differ.
  "19": {title: Doubles and redoubles}
  19A: {title: Doubles}
  19A1: Only the latest bid may be doubled. It must be an opponent's, with nothing but passes since.
  19A2: The proper form is just the word "double". The player should not name the level or the denomination.
  19A3: A double that names the wrong bid, level or denomination counts as a double of the real bid. Law 16 may apply.
  19B: {title: Redoubles}
  19B1: Only the latest double may be redoubled. It must be an opponent's, with nothing but passes since.
  19B2: The proper form is just the word "redouble". The player should not name the level or the denomination.
  19B3: A redouble that names the wrong bid, level or denomination counts as a redouble of the real bid. Law 16 may apply.
  19C: A later legal bid wipes out a double or redouble.
  19D: If no legal bid follows, the double or redouble raises the scores as Law 77 sets out.
  "20": {title: Review and explanation of calls}
  20A: A player who is not sure what call was made may have it made clear at once.
  20B: >-
    In the auction period, a player whose turn it is to call may have the whole auction repeated, unless the laws oblige
    that player to pass. The review should include the alerts. The player may not ask for only part of it, or cut it short.
  20C: {title: Review after the final pass}
  20C1:
    text: Once the final pass is made, either defender may ask whose lead it is. See Laws 41 and 47E.
    readings:
      - authority: WBF minute, 2010
        text: All four players are responsible for a correct answer, and the director may take silence as agreement.
  20C2: >-
    Declarer and each defender may have the whole auction repeated at their own first turn to play. They may not ask for
    only part of it, or cut it short. See Laws 41B and 41C.
  20C2 fn: Declarer's first turn is the play from dummy, except when accepting an opening lead out of turn.
  20D: Only an opponent of the player who asked shall give the review.
  20E: >-
    Everyone must see that a mistake in a review is put right promptly, even dummy or a player who has to pass. If an
    uncorrected mistake causes damage, see Law 12C1.
  "22": {title: End of the auction}
  22A: >-
    Once someone has bid, three passes in a row and in turn after the latest bid end the auction. That bid is the
    contract, with any double or redouble under Law 19D.
  22B:
    text: >-
      The auction also ends if all four players pass, though Law 25 may allow a change. The hands go back into the board
      unplayed, and the board shall not be redealt.
    mistake: Redealing a board that is passed out in the first round. It is never redealt.

irregularities:
  auction-procedure:
    title: Review, form or end of the auction
    summary: Is the auction over, what was called, or who may hear it again
    aliases: [review-of-auction, end-of-auction, repeat-the-bidding, misworded-double, unclear-call]
    law: ["17", "18", "19", "20", "22"]
    decision: auction-procedure
    see-also: [call-out-of-rotation, question-about-call, opening-lead-procedure]
  passed-out-board:
    title: Passed-out board
    summary: Nobody bid, and the players want to redeal or to change a pass
    aliases: [passed-out, pass-out, throw-in, all-pass]
    law: [22B, 17D2]
    decision: passed-out-board
    see-also: [change-of-call]

facts:
  auction-issue:
    ask: What needs settling?
    decision: auction-procedure
    choices:
      ended: {label: "Whether the auction is over, and in what contract", means: The question is whether the auction is over, then: end-of-auction}
      passed-out: {label: Nobody bid, means: Nobody bid, then: passed-out-board}
      review: {label: A player wants the auction repeated, means: A player wants a review of the auction, then: auction-review}
      wrong-review: {label: The auction was repeated wrongly, means: A review of the auction was wrong, then: wrong-review}
      unclear-call:
        label: A player is not sure what call was made
        means: A player is unsure what call was made
        outcome:
          id: auction.unclear-call
          law: 20A
          verdict: same
          say: Anyone who is unsure what call was made may have it made clear at once, without waiting for a turn.
      misworded-double:
        label: A double or redouble named a bid
        means: A double or redouble named a bid
        outcome:
          id: auction.misworded-double
          law: [19A3, 19B3, 19A2, 19B2]
          verdict: same
          say: The call stands, and applies to the bid that was really made, whatever was named.
          penalty: {kind: call-stands, whose: offender}
          also:
            - {law: [19A2, 19B2], say: The proper form is just "double" or "redouble".}
            - {law: 16B1, say: "{Partner} must ignore the extra words."}
      legal-call:
        label: Whose turn it is, or which calls are legal
        means: The question is which calls are legal
        outcome:
          id: auction.legal-call
          law: [17B, 17C]
          verdict: same
          say: The dealer marked on the board calls first, and the turn goes clockwise.
          also:
            - law: [18A, 18B, 18C, 18D, 18E]
              say: A bid is from one to seven, and must outrank the last. The order upwards is clubs, diamonds, hearts, spades, no trump.
            - law: [19A1, 19B1, 19C]
              say: You may double an opponent's bid, or redouble an opponent's double, if only passes have followed. A new bid wipes out both.
            - {law: 35B, say: A player told to pass may only pass.}
          follow-ups:
            - {when: A call was out of turn, say: I will rule., law: "29", irregularity: call-out-of-rotation}
            - {when: A bid was too low, say: I will rule., law: 18D, irregularity: insufficient-bid}
            - {when: A call was not allowed at all, say: I will rule., law: "35", irregularity: inadmissible-call}
      whose-lead:
        label: A defender asks whose lead it is
        means: A defender asks whose lead it is
        outcome:
          id: auction.whose-lead
          law: [20C1, 41A]
          verdict: same
          say: The player on declarer's left leads, face down. Either defender may ask, after the final pass.
          also: {law: 20C1, authority: "WBF minute, 2010", more: All four players are responsible for a right answer. You may take silence as agreement.}
          follow-ups: {when: The wrong defender has faced a lead, say: I will rule., law: 47E1, irregularity: opening-lead-out-of-turn}
  closing-passes:
    ask: What has followed the last bid, double or redouble?
    law: [22A, 17D3, 28A]
    help: >-
      Lay the auction out again, seat by seat. Your regulations say whether tapping the table or picking up the bidding cards
      counts as a pass.
    choices:
      three-in-turn: {label: "Three passes, each in turn", means: Three passes in turn followed the last call}
      fewer: {label: Fewer than three passes, means: Fewer than three passes followed the last call}
      turn-missed: {label: "Three passes that skipped a player, and no faced lead", means: A pass out of turn cost a player a turn}
      turn-missed-lead-faced:
        label: "Three passes that skipped a player, then a faced lead"
        means: "A pass out of turn cost a player a turn, and the lead has been faced"
      compulsory-pass-missed: {label: Passes that skipped only a player who had to pass, means: The only player missed out had to pass}
  passed-out-state:
    ask: How was the board passed out?
    law: [22B, 17D2, 17D3, 28A]
    choices:
      four-passes: {label: All four passed in turn, means: All four players passed in turn}
      slip: {label: The third or fourth player wants to change the pass, means: One of the last two players wants to change the pass}
      early-slip: {label: The first or second player wants to change the pass, means: One of the first two players wants to change the pass}
      third-pass-out-of-turn: {label: "Two passed, then the fourth player, out of turn", means: The fourth player passed at the third player's turn}
      turn-missed: {label: "Four passes, but one was out of turn and skipped a player", means: A pass out of turn cost a player a turn}
      compulsory-pass-missed: {label: "Three passed, and skipped a player who had to pass", means: The only player missed out had to pass}
  hands-returned:
    ask: Are all four hands back in the board?
    type: yes-no
    yes: All four hands are back in the board
    no: The hands are not all back in the board
    law: 17D2
  third-pass-option:
    ask: "{Lho} chooses, without partner's help."
    by: lho
    law: [29A, 17D3, 10C1, 10C2]
    authority: WBF Commentary
    choices:
      bid:
        label: Accept the pass, and bid
        means: "{Lho} accepts the pass and bids"
        law: 29A
        consequence: You may accept the pass by bidding, unless already barred. The auction then goes on.
        outcome:
          id: passed-out.accepted-by-bid
          law: 29A
          verdict: same
          say: The pass is accepted, with no penalty. {Lho} bids, and the auction goes on.
          penalty: {kind: call-stands, whose: offender}
      pass:
        label: Accept the pass, and pass
        means: "{Lho} accepts the pass and passes"
        law: 17D3
        consequence: You may pass, but that does not end the auction. Your pass and the one out of turn are then cancelled, and your partner calls.
        outcome: {id: passed-out.accepted-by-pass, law: 29A, say: "By passing, {lho} accepts the pass out of turn.", then: missed-turn-restored}
      refuse:
        label: Refuse the pass
        means: "{Lho} refuses the pass"
        law: [29B, 30A]
        consequence: You may refuse the pass. Your partner then calls, and {offender} must pass once.
        outcome:
          id: passed-out.refused
          law: [29B, 30A]
          say: The pass is cancelled, and the turn goes back to {rho}.
          penalty: {kind: cancel-call, whose: offender}
          then: offender-passes-again
  review-moment:
    ask: Who wants the auction repeated?
    law: [20B, 20C2, 41B]
    decision: auction-review
    choices:
      own-turn:
        label: "In the auction: the player on turn, if allowed to bid"
        means: The player is on turn in the auction
        outcome: {id: auction-review.in-auction, law: 20B, verdict: same, say: You may have the auction repeated., then: auction-review-manner}
      not-entitled:
        label: "In the auction: a player not on turn, or told to pass"
        means: The player is not on turn or must pass
        outcome:
          id: auction-review.not-now
          law: [20B, 20A]
          verdict: same
          say: You may have the auction repeated only at your own turn, and not when you have to pass.
          also: {law: 20A, say: You may always ask what a call just made was.}
      first-card:
        label: Declarer or a defender who has played no card yet, even from dummy
        means: The player has not yet played a card
        outcome:
          id: auction-review.first-card
          law: [20C2, 20C2 fn, 41B]
          verdict: same
          say: You may have the auction repeated at your first turn to play.
          also: {law: 41B, say: Declarer and the leader's partner may also ask while the opening lead is face down.}
          then: auction-review-manner
      later:
        label: Dummy, or a player who has played a card
        means: The player is dummy or has already played a card
        outcome:
          id: auction-review.too-late
          law: [20C2, 41C, 20F2]
          verdict: same
          say: The auction cannot be repeated for you now.
          also:
            law: [41C, 20F2]
            say: >-
              At their own turn, declarer and the defenders may still ask what the calls meant, what the contract is, and
              whether it is doubled, but not by whom.
  review-damage:
    ask: Did the mistake damage a side?
    test: It did if it went uncorrected, and that side would probably have scored better with a true review.
    type: yes-no
    by: director
    yes: The wrong review caused damage
    no: The wrong review caused no damage
    law: [20E, 12B1]
    help: Ask the player who wanted the review what would have been different. Compare the likely score with the table score.
    examples:
      - {text: "Told that dummy had bid clubs, not diamonds, the leader chose a diamond and gave away the contract.", answer: yes}
      - {text: The mistake was put right before anyone acted on it., answer: no}

decisions:
  # Laws 22A and 17D3.
  end-of-auction:
    title: Whether the auction has ended
    rules:
      - id: end-of-auction.over
        when: {closing-passes: three-in-turn}
        law: [22A, 19C, 19D]
        verdict: same
        say: The auction is over. The last bid is the contract, with any double or redouble made after it.
        also: {law: [17D1, 21B1(a), 25A5], more: "Until the opening lead is faced, a last call may still be changed for misinformation or a slip."}
      - id: end-of-auction.open
        when: {closing-passes: fewer}
        law: [22A, 17C]
        verdict: same
        say: The auction is not over until three players in a row have passed. The next player may call.
        follow-ups: {when: A card has been led or shown, say: Leave it where it is., law: "24", irregularity: exposed-card}
      - id: end-of-auction.compulsory-pass-missed
        when: {closing-passes: compulsory-pass-missed}
        law: [28A, 22A]
        verdict: same
        say: The skipped player had to pass, so nothing is cancelled. Counting that pass, three in a row end the auction.
    by-answer:
      closing-passes:
        turn-missed: missed-turn-restored
        turn-missed-lead-faced: {decision: three-passes-out-of-rotation, given: {three-passes-stage: lead-faced}}

  # Laws 22B and 17D2.
  passed-out-board:
    title: Passed-out board
    asking:
      offender-seat: Whose pass is in question?
    rules:
      - id: passed-out.no-redeal
        when: {passed-out-state: four-passes}
        law: [22B, "77"]
        verdict: same
        say: The board is passed out, and each side scores zero. It may not be redealt, even in the first round.
      - id: passed-out.compulsory-pass-missed
        when: {passed-out-state: compulsory-pass-missed}
        law: [28A, 22B]
        verdict: same
        say: The skipped player had to pass, so the board is passed out. It is not redealt.

      # A player wants to change the pass.
      - id: passed-out.slip
        when: {passed-out-state: slip, hands-returned: no}
        law: [22B, 17D2]
        more: Until all four hands are back in the board, there is time to put a slip right.
        then: {decision: change-of-call, given: {change-of-call-stage: auction-ended}}
      - id: passed-out.slip-too-late
        when: {passed-out-state: slip, hands-returned: yes}
        law: [25A5, 17D2, 22B]
        verdict: same
        say: The board is passed out, and is not redealt.
        also: {law: 25A5, say: "All four hands are back in the board, so it is too late to change the pass."}
      - id: passed-out.partner-has-passed
        when: {passed-out-state: early-slip}
        law: [25A4, 22B]
        verdict: same
        say: The board is passed out, and is not redealt.
        also: {law: 25A4, say: "{Players-partner} has called since, so it is too late to change the pass, even if it was a slip."}

      # A pass was out of turn.
      - {id: passed-out.third-pass, when: {passed-out-state: third-pass-out-of-turn, hands-returned: no}, then: third-pass-option}
      - {id: passed-out.turn-missed, when: {passed-out-state: turn-missed, hands-returned: no}, then: missed-turn-restored}
      - id: passed-out.too-late
        when: {passed-out-state: [third-pass-out-of-turn, turn-missed], hands-returned: yes}
        law: [17D2, 22B]
        authority: WBF Commentary
        verdict: same
        say: The board is passed out, and is not redealt.
        also: {law: 17D2, say: "All four hands are back in the board, so it is too late to put this right."}

  # Law 20E.
  wrong-review:
    title: A mistake in a review
    rules:
      - id: wrong-review.correct-now
        when: {play-over: no}
        law: 20E
        verdict: same
        say: Put the review right now. If the mistake has done harm, I can adjust the score after play.
        then: {decision: wrong-review-damage, wait: after-play}
    otherwise: wrong-review-damage

  wrong-review-damage:
    title: Damage from a wrong review
    rules:
      - {id: wrong-review.no-damage, when: {review-damage: no}, law: 20E, verdict: same, say: "The mistake did no harm, so the score stands."}
      - id: wrong-review.damage
        when: {review-damage: yes}
        law: 20E
        verdict: same
        say: The uncorrected mistake did harm, so the score is adjusted.
        do: All four players had a duty to correct it, so consider how far each side was at fault.
        then: assigned-score

passages:
  # Law 17D3.
  missed-turn-restored:
    id: missed-turn.restored
    law: [17D3, "34"]
    verdict: same
    say: The auction is not over. It goes back to the skipped player, and every pass since that turn is cancelled.
    penalty: {kind: cancel-call, whose: offender}
    also:
      - {law: 17D3, say: Anyone who had to pass at one of those turns still must.}
      - {law: [16C2, 16C1], say: "{Offenders} must not use the pass out of turn. {Non-offenders} may."}
      - law: 17D3
        authority: WBF Commentary
        more: Only a player who passed out of turn is an offender. One who then passed in turn is not, and that pass restricts nobody.
    follow-ups:
      when: "{Partner} may have used that pass"
      say: Call me after play.
      law: 16C3
      irregularity: unauthorized-information
      facts: {information-source: withdrawn-action, play-over: yes}

  auction-review-manner:
    id: auction-review.manner
    law: [20D, 20B, 20E]
    say: An opponent gives the whole auction, with the alerts, and you must hear it to the end. Anyone who hears a mistake must correct it at once.
