import java.util.Random;

/** Replaces arrays at random among so many live ones, so that every kind of collection comes. It asks for one, too. */
public class Churn {
    public static void main(String[] arguments) {
        byte[][] live = new byte[Integer.parseInt(arguments[0])][];
        int rounds = Integer.parseInt(arguments[1]);
        Random random = new Random(1);
        for (int round = 0; round < rounds; round++) {
            live[random.nextInt(live.length)] = new byte[round % 5000 == 0 ? 900_000 : random.nextInt(8000)];
            if (round == rounds / 2) {
                System.gc();
                Thread.getAllStackTraces();
            }
        }
    }
}
