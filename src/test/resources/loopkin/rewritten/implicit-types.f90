! tile(i=4)
program p
  real :: a(8)
  do i = 1, 8
    t = 2.0*i
    a(i) = t
  end do
  print *, t, i
end program
