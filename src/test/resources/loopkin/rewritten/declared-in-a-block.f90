! shift(S2,1) refused
program p
  implicit none
  integer :: i
  real :: a(3) = [1,2,3], b(3), c(3)
  do i = 1, 3
    block
      real :: t
      t = a(i)
      b(i) = t
      c(i) = t
    end block
  end do
  print *, b, c
end
