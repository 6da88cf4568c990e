language-name = Italiano

list-and = { $most } e { $last }
list-or = { $most } o { $last }

decimal-mark = ,
date-in-full = { $day } { $month } { $year }
name-month-1 = gennaio
name-month-2 = febbraio
name-month-3 = marzo
name-month-4 = aprile
name-month-5 = maggio
name-month-6 = giugno
name-month-7 = luglio
name-month-8 = agosto
name-month-9 = settembre
name-month-10 = ottobre
name-month-11 = novembre
name-month-12 = dicembre
