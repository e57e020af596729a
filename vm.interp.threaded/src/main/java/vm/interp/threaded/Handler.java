package vm.interp.threaded;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a template for {@link Node} classes. For a method of the class {@code X} the build writes one subclass for each
 * choice of its {@linkplain In operands' forms}, and a factory of the same name in {@code XNodes} that picks one.
 *
 * <p>Parameters named {@code thread} and {@code fp} come from the running node. Operands are evaluated from left to
 * right. Any other parameter is fixed when the node is made.
 *
 * <p>A template that returns a number makes a value, one that returns a node chooses its successor, and a {@code void}
 * one goes on to the next. The variants of an instance method extend its class, whose constructor's parameters come
 * first in the factory. If that class declares {@code detour}, it may divert control before any operand is read.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
@interface Handler {}
