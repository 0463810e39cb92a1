admin-title = This server
admin-only = For admins only
admin-how-to-become = Whoever runs this server can make one with <code>parlour user make-admin NAME</code>.
admin-loopback = This page’s address opens on this computer only. For other devices, start Parlour with <code>--host 0.0.0.0</code> or <code>--public-url</code>.

## Registration

registration-question = Who may register
registration-open = Anyone
registration-invitation = With a code
registration-closed = No one
registration-unchosen-means = Until you choose, anyone on this computer or its home network may register. Others need a code.
registration-open-means = Anyone who can reach this server may make an account, with no code.
registration-invitation-means = Making an account takes one of the codes that you make here.
registration-closed-means = Only an admin makes accounts. Invitation codes do not work meanwhile.
invitation-new = { $uses ->
    [one] New code for one
   *[other] New code for { $uses }
}
invitation-uses-left = { $uses ->
    [one] Makes { $uses } more account
   *[other] Makes { $uses } more accounts
}
invitation-end = End the code { $code }
invitation-address = People register with a code at <code>{ $address }</code>

## A class. $cause is a sentence.

class-title = Add accounts
class-names = Names, one a line
class-make = Make the accounts
class-made = { $count ->
    [0] No account was made
    [one] { $count } account was made
   *[other] { $count } accounts were made
}
class-skipped = Line { NUMBER($line) }, { $name }: { $cause }

passwords-title = Passwords to hand out
passwords-shown-once = They are gone when you leave or reload this page, so copy or save them now.
passwords-address = People log in at <code>{ $address }</code>
passwords-copy = Copy
passwords-save = Save as a file
passwords-copied = Copied
passwords-not-copied = The browser would not copy them. Save them as a file instead.
passwords-reset-title = The new password
passwords-reset-kept = It stays under “Passwords to hand out” until you leave or reload this page.

## Accounts

admin-accounts = { $count ->
    [one] { $count } account
   *[other] { $count } accounts
}
admin-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
admin-games-of-admin = { $count ->
    [one] Admin, { $count } game
   *[other] Admin, { $count } games
}
admin-reset-title = Reset the password of { $name }
admin-reset-means = They are logged out everywhere, their recovery code ends, and you get a new password to give them.
admin-reset = Reset
admin-promote-title = Make { $name } an admin
admin-demote-title = Make { $name } a plain player
admin-role-means = An admin can add and remove accounts, reset passwords and publish lists.
admin-change-role = Change
admin-remove-title = Remove { $name }
admin-remove-means = Their games, pictures and lists are erased from the server. This cannot be undone.
admin-remove = Remove
admin-confirm-title = Is it still you?
admin-confirm-means = Letting people in needs your password, if you have not given it in the last ten minutes.
admin-confirm = Go ahead
