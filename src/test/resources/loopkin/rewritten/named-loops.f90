! interchange(i,j)
program p
  implicit none
  integer :: i, j
  real :: a(8,8)
  rows: do i = 1, 8
    cols: do j = 1, 8
      a(i,j) = i + j
    end do cols
  end do rows
  print *, sum(a)
end program
