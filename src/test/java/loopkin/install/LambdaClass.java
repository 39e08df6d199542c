package loopkin.install;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.V17;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The class that {@link java.lang.invoke.LambdaMetafactory} would make for one lambda or method reference. */
final class LambdaClass {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final String FACTORY = "of";
    private static final String SINGLETON = "INSTANCE";

    private final ClassNode type = new ClassNode();
    private final Type self;
    private final InvokeDynamicInsnNode site;
    private final Type[] captured;
    private final Method constructor;

    LambdaClass(String name, InvokeDynamicInsnNode site) {
        this.site = site;
        self = Type.getObjectType(name);
        captured = Type.getArgumentTypes(site.desc);
        constructor = new Method("<init>", Type.VOID_TYPE, captured);
    }

    /** The instruction that takes the place of the call site. */
    MethodInsnNode creation() {
        return new MethodInsnNode(INVOKESTATIC, self.getInternalName(), FACTORY, site.desc);
    }

    ClassNode write() {
        String[] interfaces = {Type.getReturnType(site.desc).getInternalName()};
        type.visit(V17, ACC_FINAL | ACC_SYNTHETIC, self.getInternalName(), null, OBJECT.getInternalName(), interfaces);
        method(ACC_PRIVATE, constructor, this::capture);
        Method factory = new Method(FACTORY, site.desc);
        if (captured.length == 0) {
            type.visitField(ACC_PRIVATE | ACC_STATIC | ACC_FINAL, SINGLETON, self.getDescriptor(), null, null);
            method(ACC_STATIC, Method.getMethod("void <clinit>()"), code -> {
                construct(code);
                code.putStatic(self, SINGLETON, self);
            });
            method(ACC_STATIC, factory, code -> code.getStatic(self, SINGLETON, self));
        } else {
            method(ACC_STATIC, factory, this::construct);
        }
        method(ACC_PUBLIC, new Method(site.name, ((Type) site.bsmArgs[0]).getDescriptor()), this::forward);
        return type;
    }

    private void method(int access, Method method, Consumer<GeneratorAdapter> body) {
        GeneratorAdapter code = new GeneratorAdapter(access, method, null, null, type);
        body.accept(code);
        code.returnValue();
        code.endMethod();
    }

    private void capture(GeneratorAdapter code) {
        code.loadThis();
        code.invokeConstructor(OBJECT, Method.getMethod("void <init>()"));
        for (int at = 0; at < captured.length; at++) {
            type.visitField(ACC_PRIVATE | ACC_FINAL, "captured" + at, captured[at].getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(at);
            code.putField(self, "captured" + at, captured[at]);
        }
    }

    private void construct(GeneratorAdapter code) {
        code.newInstance(self);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(self, constructor);
    }

    /** Calls the target with the captured values and then the arguments. */
    private void forward(GeneratorAdapter code) {
        Handle target = (Handle) site.bsmArgs[1];
        Type unerased = (Type) site.bsmArgs[2];
        Type owner = Type.getObjectType(target.getOwner());
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        Type result = Type.getReturnType(target.getDesc());
        int call = target.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
        switch (target.getTag()) {
            case H_INVOKESTATIC -> call = INVOKESTATIC;
            case H_NEWINVOKESPECIAL -> {
                call = INVOKESPECIAL;
                result = owner;
                code.newInstance(owner);
                code.dup();
            }
            default -> parameters.add(0, owner);
        }
        for (int at = 0; at < captured.length; at++) {
            code.loadThis();
            code.getField(self, "captured" + at, captured[at]);
        }
        Type[] arguments = unerased.getArgumentTypes();
        for (int at = 0; at < arguments.length; at++) {
            code.loadArg(at);
            convert(code, code.getArgumentTypes()[at], arguments[at]);
            convert(code, arguments[at], parameters.get(captured.length + at));
        }
        code.visitMethodInsn(call, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        if (!code.getReturnType().equals(Type.VOID_TYPE)) {
            convert(code, result, code.getReturnType());
        }
    }

    private static void convert(GeneratorAdapter code, Type from, Type to) {
        if (isPrimitive(from) && isPrimitive(to)) {
            code.cast(from, to);
        } else if (isPrimitive(from)) {
            code.valueOf(from);
        } else if (isPrimitive(to)) {
            // A Character is the one box that widens to a number without being one.
            Type unboxed = from.equals(Type.getType(Character.class)) ? Type.CHAR_TYPE : to;
            code.unbox(unboxed);
            code.cast(unboxed, to);
        } else if (!from.equals(to)) {
            code.checkCast(to);
        }
    }

    private static boolean isPrimitive(Type type) {
        return type.getSort() < Type.ARRAY;
    }
}
