package loopkin.install;

import java.util.List;
import loopkin.ir.Lists;

/** The Java options of the self-contained application. */
public final class JavaOptions {
    /** The quick compiler alone, early and with little inlining: most code runs only briefly, and many laptops have two cores. */
    private static final List<String> COMPILER = List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:CICompilerCount=1",
            "-XX:-UseDynamicNumberOfCompilerThreads",
            "-XX:C1MaxInlineSize=20",
            "-XX:Tier0InvokeNotifyFreqLog=6",
            "-XX:Tier3InvocationThreshold=100",
            "-XX:Tier3MinInvocationThreshold=50",
            "-XX:Tier3CompileThreshold=1000");

    /** A tour of the window fills four fifths of the 48 MB code cache that goes with the quick compiler. */
    private static final List<String> MEMORY = Lists.concat(
            List.of("-XX:ReservedCodeCacheSize=160m", "-XX:MetaspaceSize=96m", "-XX:-UsePerfData"),
            AppBuilder.LINUX ? List.of("-XX:+UseTransparentHugePages") : List.of());

    /**
     * G1 clears old garbage without stopping the window, and a small young generation keeps each pause short. The last two
     * options keep it from growing the heap only to save time.
     */
    private static final List<String> SHORT_PAUSES =
            List.of("-XX:+UseG1GC", "-Xms160m", "-Xmn32m", "-XX:GCTimeRatio=1", "-Xmx2g");

    /** The serial collector takes the least processor time. Its old generation takes memory only as it fills. */
    private static final List<String> LEAST_WORK = List.of(
            "-XX:+UseSerialGC",
            "-Xms512m",
            "-Xmn116m",
            "-XX:SurvivorRatio=14",
            "-XX:MinHeapFreeRatio=70",
            "-XX:MaxHeapFreeRatio=95");

    /**
     * On Linux, Java ignores a thread's priority without these, and warns of the first unless it is built into the runtime.
     * The least priority then yields to the window, and none is raised.
     */
    private static final List<String> PRIORITIES = List.of(
            "-XX:ThreadPriorityPolicy=1",
            "-XX:JavaPriority1_To_OSPriority=10",
            "-XX:JavaPriority8_To_OSPriority=0",
            "-XX:JavaPriority9_To_OSPriority=0",
            "-XX:JavaPriority10_To_OSPriority=0");

    /** Without these, Java 24 and later warn of JavaFX's native code and memory. */
    private static final List<String> ALLOWANCES =
            List.of("--enable-native-access=loopkin", "--sun-misc-unsafe-memory-access=allow");

    public static final List<String> WINDOW = Lists.concat(COMPILER, MEMORY, SHORT_PAUSES);

    /** Only the launcher for Linux can tell a subcommand from the window; the others always have the window's options. */
    public static final List<String> SUBCOMMAND = Lists.concat(COMPILER, MEMORY, LEAST_WORK);

    static final List<String> BUILT_IN = Lists.concat(
            AppBuilder.LINUX ? PRIORITIES : List.of(), Runtime.version().feature() >= 24 ? ALLOWANCES : List.of());

    private JavaOptions() {}
}
