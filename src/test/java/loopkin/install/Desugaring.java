package loopkin.install;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes out the code that Java would generate at run time for lambdas and records. Generating it slows the start and the
 * first use of each pane, and the quick compiler makes poor code of it: each capturing lambda costs a native call.
 */
final class Desugaring {
    private final Map<String, ClassNode> classes = new HashMap<>();

    private Desugaring() {}

    /** Rewrites the classes of a package and its subpackages in place. */
    static void apply(Path root, String folder) throws IOException {
        Desugaring desugaring = new Desugaring();
        try (Stream<Path> files = Files.walk(root.resolve(folder))) {
            for (Path file :
                    files.filter(one -> one.toString().endsWith(".class")).toList()) {
                ClassNode type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, 0);
                // Nestmates came with Java 11.
                type.version = Math.max(type.version, Opcodes.V11);
                desugaring.classes.put(type.name, type);
            }
        }
        List.copyOf(desugaring.classes.values()).forEach(desugaring::rewrite);
        for (ClassNode type : desugaring.classes.values()) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            Files.write(root.resolve(type.name + ".class"), writer.toByteArray());
        }
    }

    private void rewrite(ClassNode type) {
        int lambdas = 0;
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (!(instruction instanceof InvokeDynamicInsnNode site)) {
                    continue;
                }
                if (site.bsm.getName().equals("metafactory")) {
                    LambdaClass lambda = new LambdaClass(type.name + "$$Lambda" + lambdas++, site);
                    addNestmate(type, lambda.write());
                    method.instructions.set(site, lambda.creation());
                } else if (site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")) {
                    RecordMethods.write(method, site);
                }
            }
        }
    }

    /** So that it can call the private method that holds the lambda's body. */
    private void addNestmate(ClassNode type, ClassNode added) {
        ClassNode host = classes.get(Objects.requireNonNullElse(type.nestHostClass, type.name));
        host.nestMembers = Objects.requireNonNullElseGet(host.nestMembers, ArrayList::new);
        host.nestMembers.add(added.name);
        added.nestHostClass = host.name;
        classes.put(added.name, added);
    }
}
