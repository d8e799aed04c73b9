import java.io.*;import java.net.*;import java.nio.file.*;
public class D{static PrintStream O=System.out;
static void run(int k,String p,String n)throws Exception{O.print(k);
for(String x:Files.readString(Path.of(".tmp/"+p+".txt")).split("[|]")){String v;
try(var l=new URLClassLoader(new URL[]{new File(".tmp/out/").toURI().toURL()},null)){var c=l.loadClass(n);
if(p.equals("20061")){var o=new ByteArrayOutputStream();System.setIn(new ByteArrayInputStream(x.getBytes()));System.setOut(new PrintStream(o));
c.getMethod("main",String[].class).invoke(null,(Object)new String[0]);v=o.toString().trim().replace("\n",",");}
else{var b=x.split(" ");var t=c.getDeclaredConstructor();t.setAccessible(true);var m=c.getMethod("solution",int.class,int.class,String[].class);m.setAccessible(true);v=""+m.invoke(t.newInstance(),b.length,b[0].length(),b);}
}catch(java.lang.reflect.InvocationTargetException e){v="CRASH";}O.print(" "+v);}O.println();}
public static void main(String[] a)throws Exception{run(0,"20061","p0.GreenAndBlue");run(1,"20061","p1.GreenAndBlue");run(2,"20061","p2.GreenAndBlue");run(3,"20061","p3.GreenAndBlue");run(4,"20061","p4.GreenAndBlue");run(5,"20061","p5.GreenAndBlue");run(6,"20061","p6.TenByTen");run(7,"20061","p7.TenByTen");run(8,"20061","p8.TenByTen");run(9,"20061","p9.TenByTen");run(10,"20061","p10.TenByTen");run(11,"20061","p11.TenByTen");run(24,"17679","p24.Solution");run(25,"17679","p25.Solution");run(26,"17679","p26.Solution");run(27,"17679","p27.Solution");run(28,"17679","p28.Solution");run(29,"17679","p29.Solution");run(30,"17679","p30.Solution");run(31,"17679","p31.Solution");run(32,"17679","p32.Solution");run(33,"17679","p33.Solution");run(34,"17679","p34.Solution");run(35,"17679","p35.Solution");}}