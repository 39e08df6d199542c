// peel(i,1)
public class Peeled {
    public static void main(String[] args) {
        int[] a = new int[5];
        for (int i = 0; i < a.length; i++) {
            int t = i * i;
            a[i] = t + 1;
        }
        System.out.println(java.util.Arrays.toString(a));
    }
}
