/** Allocates small arrays, and ones that are humongous to G1. */
public class LargeArrays {
    static volatile Object sink;

    public static void main(String[] arguments) {
        for (int round = 0; round < 500; round++) {
            large();
            for (int index = 0; index < 500; index++) {
                sink = new byte[1000];
            }
        }
    }

    static void large() {
        sink = new byte[1_500_000];
    }
}
