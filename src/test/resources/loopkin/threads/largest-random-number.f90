! race top
program largest
  implicit none
  real :: a(300), top
  integer :: i
  call random_number(a)
  top = 0
  !$omp parallel do
  do i = 1, 300
    if (a(i) > top) top = a(i)
  end do
  print *, top
end program
