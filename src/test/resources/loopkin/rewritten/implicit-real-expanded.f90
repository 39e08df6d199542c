! distribute(i,S2)
program p
  real a(3), b(3)
  a = (/ 1., 2., -4. /)
  do i = 1, 3
    t = a(i) / 3
    b(i) = sign(t, a(i))
  end do
  print *, b
end
