situations:
  - title: Passed or ordered up out of turn
    irregularity: call-out-of-rotation
    law: ["82", "74", "75", "76"]
    phrases:
      - ordered it up out of turn
      - said pick it up before i had a chance to bid
      - knocked when it wasn't her turn
      - called trump ahead of me
      - i got skipped in the bidding
      - dealer grabbed it before we had passed
      - third seat passed early
  - title: Dealer turned the card down too soon
    irregularity: call-out-of-rotation
    law: ["82"]
    facts: {early-declaration: turned-down}
    phrases:
      - dealer flipped it down before i could order
      - my partner turned it over and i wanted to assist
      - turned down the upcard without waiting for us
      - hadn't passed yet and the card's already face down
      - dealer buried the turn card early
  - title: Whose turn it is to make trumps
    law: ["74", "75", "76", "77"]
    phrases:
      - who bids first
      - what order does the bidding go in
      - what can first seat do with the upcard
      - can the dealer's partner order it up without going alone
      - do we play canadian loner when partner orders
      - what are the dealer's options after three passes
  - title: Everyone passed
    irregularity: passed-out
    law: ["77"]
    phrases:
      - is it stick the dealer
      - all four passed twice
      - nobody wants to call trump
      - screw the dealer or throw it in
      - who deals after a passed hand
      - can the dealer pass in the second round
  - title: Named a suit, then wanted another
    irregularity: change-of-call
    law: ["78"]
    facts: {declaration-change: changed-suit}
    phrases:
      - said hearts but meant diamonds
      - can i change trump after calling it
      - called spades, no wait, clubs
      - slip of the tongue naming the suit
      - wants to take back her trump call
  - title: Named the suit that was turned down
    irregularity: inadmissible-call
    law: ["78", "79"]
    phrases:
      - called hearts after the heart was turned down
      - can you make it the same suit as the upcard in round two
      - named the suit the dealer just flipped over
      - tried to call the rejected suit
      - picked the turned down suit as trump
  - title: Passed, then mentioned a suit
    irregularity: change-of-call
    law: ["79"]
    facts: {declaration-change: suit-after-pass}
    phrases:
      - passed and then said i'd have gone clubs
      - pass, oh wait, spades
      - let slip what suit he wanted after passing
      - can i call trump after partner hinted her suit with a pass
      - said pass but i was hoping for next
  - title: Passed, then tried to order up
    irregularity: change-of-call
    law: ["80"]
    facts: {declaration-change: ordered-after-pass}
    phrases:
      - passed then said no, pick it up
      - can i take back my pass
      - knocked and then wanted to order it
      - changed her mind and tried to assist
      - saw the left after passing and ordered the dealer up
  - title: Dealer turned it down, then wanted it
    irregularity: change-of-call
    law: ["77", "78"]
    facts: {declaration-change: taken-up-after-pass}
    phrases:
      - dealer turned it down then wanted to pick it up
      - can i flip the upcard back over
      - turned down a bower and regretted it
      - dealer passed and changed his mind
      - card's face down but now she wants to take it
  - title: Partner did not hear the declaration
    irregularity: unheard-declaration
    law: ["81"]
    phrases:
      - didn't hear my partner order it and said pass
      - i called it but pard passed over me
      - too noisy, missed her call
      - does the bid stand if partner passed afterwards
      - he never heard me say alone
  - title: Changing the discard
    irregularity: discard
    law: ["86", "87"]
    facts: {discard-fault: change}
    phrases:
      - dealer wants his discard back
      - buried the wrong card
      - can i swap what i put in the kitty
      - when is the discard final
      - already slid it under the deck and wants a different one
  - title: Dealer did not discard
    irregularity: discard
    law: ["90", "86"]
    facts: {discard-fault: not-made}
    phrases:
      - dealer forgot to discard
      - picked up and never threw one away
      - dealer still has six after being ordered up
      - played the first trick without burying a card
      - nothing went back in the kitty
  - title: Dealer discarded the turned-up card
    irregularity: discard
    law: ["88"]
    facts: {discard-fault: trump-card}
    phrases:
      - can the dealer throw away the upcard
      - ordered up and buried the same card
      - must i keep the nine i was ordered
      - discarded the card that was turned
      - put the turn card straight back under the kitty
  - title: Lead made before the discard
    irregularity: lead-before-discard
    law: ["87", "86"]
    phrases:
      - led before the dealer had discarded
      - first seat led while i was still deciding what to bury
      - can i change my discard after seeing the lead
      - didn't wait for the dealer to throw one away
      - opening lead came too fast, discard not done
  - title: Dealer's partner led before the discard
    irregularity: lead-before-discard
    law: ["89"]
    facts: {early-leader: dealer-partner}
    phrases:
      - third seat went alone and dealer's partner led too soon
      - my partner led against the loner before i discarded
      - dealer saw pard's lead before burying a card
      - second hand led early so dealer could void himself
      - lone ordered up, defender led with the discard not made
  - title: Who may go alone
    irregularity: lone-hand-declaration
    law: ["93", "95"]
    phrases:
      - can i go alone after passing
      - partner called trump, may i play it solo
      - can the dealer go alone when pard assists
      - passed first round, is a loner allowed in the second
      - who is allowed to play a lone hand
  - title: Taking over partner's lone hand
    irregularity: lone-hand-declaration
    law: ["94", "99"]
    facts: {lone-declaration-fault: taking-over}
    phrases:
      - we both want to go alone
      - i take it from you
      - can i steal my partner's loner
      - pard said alone but my hand is better
      - what do i say to take over the lone
  - title: Going alone against the makers
    irregularity: lone-hand-declaration
    law: ["95"]
    facts: {lone-declaration-fault: opponents-made-trump}
    phrases:
      - can i defend alone
      - they ordered me up and i want to go solo
      - opponents called it, may i try to euchre them by myself
      - is there a lone defender for four points
      - wants a loner on the other team's trump
  - title: Going alone after showing a card
    irregularity: lone-hand-declaration
    law: ["95"]
    facts: {lone-declaration-fault: exposed-card}
    phrases:
      - flashed a card and then called a loner
      - showed the right before saying alone
      - dropped one during bidding, can she still go solo
      - laid down his bowers first and declared the lone after
      - exposed a card before announcing
  - title: Dealer went alone after discarding
    irregularity: lone-hand-declaration
    law: ["96"]
    facts: {lone-declaration-fault: after-discard}
    phrases:
      - dealer discarded and then said alone
      - buried a card first, is it too late for a loner
      - how late can the dealer call a lone
      - picked up, threw one away, then told partner to stay home
      - decided to go solo after the discard was under the deck
  - title: Named trumps, then went alone
    irregularity: lone-hand-declaration
    law: ["97", "98"]
    facts: {lone-declaration-fault: after-naming}
    phrases:
      - called hearts and a bit later added alone
      - can i go alone after i've named trump
      - loner as an afterthought
      - made it spades, paused, then said i'll go it myself
      - forgot to say alone when i called it
      - announced the lone too late, suit was already named
  - title: The words for going alone
    irregularity: lone-hand-declaration
    law: ["98"]
    facts: {lone-declaration-fault: wrong-words}
    phrases:
      - said pick it up and i'm going alone
      - how do you have to announce a loner
      - told partner stay home, does that count
      - i order it up and play it alone, is that legal
      - wrong wording for a lone hand
  - title: Took over a lone hand too late
    irregularity: lone-hand-declaration
    law: ["99", "94"]
    facts: {lone-declaration-fault: taking-over}
    phrases:
      - tried to take my loner after the first lead
      - partner had passed and then offered to take it from me
      - play had started when pard said let me have it
      - late offer to take over the lone
      - do we both lose the loner if she asks for it too late
  - title: Lone player's partner played a card
    irregularity: lone-partner
    law: ["100"]
    facts: {lone-partner-act: played}
    phrases:
      - i went alone and my partner played anyway
      - forgot pard was going solo and followed suit
      - partner didn't sit out on the first trick
      - four cards on the first trick of a loner
      - the one sitting out threw a card in
  - title: Lone player's partner sitting out
    irregularity: lone-partner
    law: ["101"]
    phrases:
      - partner picked his cards back up during my loner
      - can i look at my hand while sitting out
      - may the sitting partner rake in the tricks
      - what does my partner do with her cards when i go alone
      - kept holding his hand during the lone
  - title: Lone player's partner showed a card
    irregularity: lone-partner
    law: ["102"]
    facts: {lone-partner-act: exposed-card}
    phrases:
      - partner flipped her cards face up when i went alone
      - pard showed he had the left during my loner
      - sitting out and flashed an ace
      - is the lone still worth four if partner exposed a card
      - dead hand got turned over
  - title: Counting the hand that sits out
    irregularity: lone-partner
    law: ["103"]
    facts: {lone-partner-act: count}
    phrases:
      - can we count the loner's partner's cards
      - want to check the face down hand has five
      - i think he slipped his partner a card before sitting out
      - opponent is counting my cards while pard goes alone
      - does the dead hand have the right number
