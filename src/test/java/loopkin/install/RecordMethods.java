package loopkin.install;

import static org.objectweb.asm.Opcodes.F_SAME;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.lang.invoke.MethodType;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A record's {@code equals} and {@code hashCode}, with the results that {@link java.lang.runtime.ObjectMethods} gives. */
final class RecordMethods {
    private final MethodNode method;
    private final GeneratorAdapter code;
    private final Type self;
    private final List<Handle> components;

    private RecordMethods(MethodNode method, InvokeDynamicInsnNode site) {
        this.method = method;
        method.instructions.clear();
        method.localVariables = null;
        code = new GeneratorAdapter(method, method.access, method.name, method.desc);
        self = (Type) site.bsmArgs[0];
        components = Stream.of(site.bsmArgs).skip(2).map(Handle.class::cast).toList();
    }

    /** Replaces the body of the method that holds this call site. */
    static void write(MethodNode method, InvokeDynamicInsnNode site) {
        if (site.name.equals("equals")) {
            new RecordMethods(method, site).writeEquals();
        } else if (site.name.equals("hashCode")) {
            new RecordMethods(method, site).writeHashCode();
        }
    }

    private void writeHashCode() {
        code.push(0);
        for (Handle component : components) {
            code.push(31);
            code.visitInsn(IMUL);
            code.loadThis();
            Type type = load(component);
            if (isReference(type)) {
                code.visitMethodInsn(INVOKESTATIC, "java/util/Objects", "hashCode", "(Ljava/lang/Object;)I", false);
            } else {
                code.invokeStatic(box(type), new Method("hashCode", Type.INT_TYPE, new Type[] {type}));
            }
            code.visitInsn(IADD);
        }
        code.returnValue();
    }

    private void writeEquals() {
        Label same = new Label();
        Label different = new Label();
        code.loadThis();
        code.loadArg(0);
        code.ifCmp(self, GeneratorAdapter.EQ, same);
        code.loadArg(0);
        code.instanceOf(self);
        code.ifZCmp(GeneratorAdapter.EQ, different);
        for (Handle component : components) {
            code.loadThis();
            load(component);
            code.loadArg(0);
            code.checkCast(self);
            Type type = load(component);
            if (isReference(type)) {
                code.visitMethodInsn(
                        INVOKESTATIC, "java/util/Objects", "equals", "(Ljava/lang/Object;Ljava/lang/Object;)Z", false);
                code.ifZCmp(GeneratorAdapter.EQ, different);
            } else {
                code.invokeStatic(box(type), new Method("compare", Type.INT_TYPE, new Type[] {type, type}));
                code.ifZCmp(GeneratorAdapter.NE, different);
            }
        }
        returnAt(same, true);
        returnAt(different, false);
    }

    private void returnAt(Label label, boolean result) {
        code.mark(label);
        method.visitFrame(F_SAME, 0, null, 0, null);
        code.push(result);
        code.returnValue();
    }

    private Type load(Handle component) {
        Type type = Type.getType(component.getDesc());
        code.getField(self, component.getName(), type);
        return type;
    }

    private static boolean isReference(Type type) {
        return type.getSort() >= Type.ARRAY;
    }

    private static Type box(Type primitive) {
        return Type.getType(MethodType.fromMethodDescriptorString("()" + primitive, null)
                .wrap()
                .returnType());
    }
}
