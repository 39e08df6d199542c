! peel(i,1) refused
subroutine f(a,n)
integer n,i,j
real a(n,n)
do i=1,n
  inner: do j=1,n
    a(i,j)=i+j
  end do inner
end do
end
