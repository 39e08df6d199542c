! wrong
program p
  implicit none
  integer :: h(10)
  h = 0
  !$omp parallel
  !$omp atomic
  h = h + 1
  !$omp end parallel
  print *, h
end program
