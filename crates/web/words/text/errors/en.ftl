list-no-address = There is no word list at this address.
list-gone = That word list has been deleted, or is no longer shared.
list-out-of-reach = That word list is not on this device, and no server could send it.
