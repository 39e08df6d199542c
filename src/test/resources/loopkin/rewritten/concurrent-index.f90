! reverse(i)
program p
  implicit none
  integer :: i, a(3)
  i = 44
  do concurrent (i = 1:3)
    a(i) = i
  end do
  print *, i
end
