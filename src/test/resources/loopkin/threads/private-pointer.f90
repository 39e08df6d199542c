! unknown
program p
implicit none
real(8), pointer :: q(:)
real(8) :: u(8,8)
integer :: i, j
allocate(q(8))
u = 1
!$omp parallel do private(q)
do j = 1, 8
  do i = 1, 8
    q(i) = u(i,j)
  end do
  do i = 1, 8
    u(i,j) = q(9-i) + i
  end do
end do
print *, sum(u)
end
