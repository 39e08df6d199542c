! distribute(i,S2) refused
program p
  implicit double precision (a-h,o-z)
  dimension a(3), b(3)
  a = 1
  do i = 1, 3
    t = a(i) * 2
    b(i) = t
  end do
  print *, i, t
end
