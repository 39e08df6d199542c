! distribute(i,S2) refused
program p
  implicit none
  integer :: i, j, x(2,2), y(2,2)
  do concurrent (i = 1:2, j = 1:2)
    x(i,j) = 1
    y(i,j) = i
  end do
  print *, x, y
end
