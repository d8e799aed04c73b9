import random,re,io,sys,os,subprocess,signal,contextlib
random.seed(1)
rows=[l.rstrip('\n').split('\t') for l in open('faults.tsv')][1:]
assert len(rows)==40 and all(len(r)==6 for r in rows)
I={'20061':[],'17679':[]}
for _ in range(300):
    n=random.randint(1,60);s=f'{n}\n'
    for _ in range(n):
        t=random.randint(1,3);s+=f'{t} {random.randrange(4-(t==3))} {random.randrange(4-(t==2))}\n'
    I['20061'].append(s)
    m,n=random.randint(2,9),random.randint(2,9);a=random.choice(['AB','ABC','XYZ'])
    I['17679'].append(' '.join(''.join(random.choices(a,k=n)) for _ in range(m)))
V=[]
for p,f in dict.fromkeys((r[0],r[1]) for r in rows):
    s=open(f).read();V.append((p,f,None,s))
    for r in rows:
        if r[1]==f:
            a,b=(x.replace('\\n','\n') for x in r[3:5]);assert s.count(a)==1,r
            h=re.findall(r'^def (\w+)|^(green) =' if f.endswith('py') else r'^    \w[^=\n(]* (\w+)\(.*\{$()',s[:s.index(a)],re.M)
            assert (h[-1][0] or '<module>')==r[2],r
            V.append((p,f,r,s.replace(a,b)))
def al(*a):raise TimeoutError
signal.signal(signal.SIGALRM,al)
R={};calls='';src=[]
for p in I:open(f'.tmp/{p}.txt','w').write('|'.join(I[p]))
for k,(p,f,r,s) in enumerate(V):
    if f.endswith('java'):
        os.makedirs(f'.tmp/p{k}',exist_ok=True);q=f'.tmp/p{k}/{f}';open(q,'w').write(f'package p{k};'+s);src.append(q)
        calls+=f'run({k},"{p}","p{k}.{f[:-5] if p=="20061" else "Solution"}");';continue
    c=compile(s,f,'exec');R[k]=[]
    for x in I[p]:
        signal.setitimer(0,1)
        try:
            g={'__name__':'__main__'};sys.stdin=io.StringIO(x);o=io.StringIO()
            with contextlib.redirect_stdout(o):exec(c,g)
            b=x.split();v=','.join(o.getvalue().split()) if p=='20061' else str(g['solution'](len(b),len(b[0]),b))
        except TimeoutError:v='HANG'
        except Exception:v='CRASH'
        signal.setitimer(0,0);R[k].append(v)
open('.tmp/D.java','w').write('''import java.io.*;import java.net.*;import java.nio.file.*;
public class D{static PrintStream O=System.out;
static void run(int k,String p,String n)throws Exception{O.print(k);
for(String x:Files.readString(Path.of(".tmp/"+p+".txt")).split("[|]")){String v;
try(var l=new URLClassLoader(new URL[]{new File(".tmp/out/").toURI().toURL()},null)){var c=l.loadClass(n);
if(p.equals("20061")){var o=new ByteArrayOutputStream();System.setIn(new ByteArrayInputStream(x.getBytes()));System.setOut(new PrintStream(o));
c.getMethod("main",String[].class).invoke(null,(Object)new String[0]);v=o.toString().trim().replace("\\n",",");}
else{var b=x.split(" ");var t=c.getDeclaredConstructor();t.setAccessible(true);var m=c.getMethod("solution",int.class,int.class,String[].class);m.setAccessible(true);v=""+m.invoke(t.newInstance(),b.length,b[0].length(),b);}
}catch(java.lang.reflect.InvocationTargetException e){v="CRASH";}O.print(" "+v);}O.println();}
public static void main(String[] a)throws Exception{'''+calls+'}}')
subprocess.run(['javac','-d','.tmp/out','.tmp/D.java']+src,check=True)
for l in subprocess.run(['java','-cp','.tmp/out','D'],capture_output=True,text=True,timeout=120,check=True).stdout.splitlines():
    k,*v=l.split();R[int(k)]=v
ref={}
for k,(p,f,r,s) in enumerate(V):
    if not r:
        assert ref.setdefault(p,R[k])==R[k] and 'CRASH' not in R[k];print(f,'agrees');continue
    print('  ',r[2],'wrong',sum(a!=b and a not in('CRASH','HANG') for a,b in zip(R[k],ref[p])),'crash',R[k].count('CRASH'),'hang',R[k].count('HANG'))
