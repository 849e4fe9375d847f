/** Digests of a JVM and of a program's code, which tell two builds apart. */
package gcworkbench.jvm.digest;
